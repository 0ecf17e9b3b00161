import { type Block, LINK_KINDS, LOOKS, SOURCES } from '#domain/shop/records';
import { chosenIn, type Values } from '../../../ui/fields';

export const BLOCK_TYPES = ['banner', 'products', 'categories', 'brands', 'text'] as const;

/** A field is named for its path in the call, so that a refusal lands beside it. */
export const fieldAt = (position: number, name: string) => `value-blocks-${position}-${name}`;

const BLANK = {
  type: '',
  title: '',
  text: '',
  imageId: '',
  look: 'green',
  linkKind: '',
  'link-id': '',
  linkLabel: '',
  source: 'chosen',
  ids: '',
  limit: '8',
  namesMedicine: '',
};
export type BlockDraft = typeof BLANK;

export const newDraft = (type: Block['type']): BlockDraft => ({ ...BLANK, type });

export function draftOf(block: Block): BlockDraft {
  const draft = { ...BLANK, type: block.type, title: block.title, namesMedicine: block.namesMedicine ? 'yes' : '' };
  if (block.type === 'text') return { ...draft, text: block.text };
  if (block.type === 'products')
    return { ...draft, source: block.source, ids: block.ids.join(), limit: String(block.limit) };
  if (block.type !== 'banner') return { ...draft, ids: block.ids.join() };
  const { text, look, linkLabel, link } = block;
  return {
    ...draft,
    text,
    look,
    linkLabel,
    imageId: block.imageId ?? '',
    linkKind: link?.kind ?? '',
    'link-id': link?.id ?? '',
  };
}

/** As typed, and so perhaps not yet valid. */
export function blockOf(draft: BlockDraft): Block {
  const { title, text, linkLabel } = draft;
  const common = { title, namesMedicine: draft.namesMedicine === 'yes' };
  const ids = chosenIn(draft.ids);
  const type = BLOCK_TYPES.find((one) => one === draft.type) ?? 'text';
  if (type === 'text') return { ...common, type, text };
  if (type === 'products') {
    const source = SOURCES.find((one) => one === draft.source) ?? 'chosen';
    return { ...common, type, source, ids, limit: source === 'chosen' ? Math.max(1, ids.length) : Number(draft.limit) };
  }
  if (type !== 'banner') return { ...common, type, ids };
  const kind = LINK_KINDS.find((one) => one === draft.linkKind);
  const look = LOOKS.find((one) => one === draft.look) ?? 'green';
  return {
    ...common,
    type,
    text,
    look,
    linkLabel,
    imageId: draft.imageId || null,
    link: kind ? { kind, id: draft['link-id'] } : null,
  };
}

export const valuesOf = (title: string, drafts: readonly BlockDraft[]): Values => ({
  'value-title': title,
  count: String(drafts.length),
  ...Object.fromEntries(
    drafts.flatMap((draft, at) => Object.entries(draft).map(([name, value]) => [fieldAt(at, name), value])),
  ),
});

export const draftsIn = (values: Partial<Values>): BlockDraft[] =>
  Array.from({ length: Number(values.count) }, (_, at) => ({
    ...BLANK,
    ...Object.fromEntries(Object.keys(BLANK).map((name) => [name, values[fieldAt(at, name)] ?? ''])),
  }));
