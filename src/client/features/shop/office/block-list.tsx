import { ArrowDown, ArrowUp, ChevronRight, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useFormState } from 'react-hook-form';
import { MOST_BLOCKS } from '#domain/shop/pages';
import { Button } from '../../../ui/button';
import type { Values } from '../../../ui/fields';
import { BlockFields } from './block-fields';
import { BLOCK_TYPES, type BlockDraft, fieldAt, newDraft } from './block-values';

const TYPE_LABELS: Record<string, string> = {
  banner: 'Banner',
  products: 'Products',
  categories: 'Categories',
  brands: 'Brands',
  text: 'Text',
};

/** A page's blocks, one open at a time. One with an error is open too. */
export function BlockList({ drafts, onChange }: { drafts: BlockDraft[]; onChange: (drafts: BlockDraft[]) => void }) {
  const wrong = Object.keys(useFormState<Values>().errors);
  // Fields are named by position, so they are made afresh whenever positions change.
  const [{ open, edition }, setState] = useState({ open: -1, edition: 0 });
  function change(next: BlockDraft[], opening: number): void {
    onChange(next);
    setState({ open: opening, edition: edition + 1 });
  }
  const move = (draft: BlockDraft, from: number, to: number) =>
    change(drafts.toSpliced(from, 1).toSpliced(to, 0, draft), -1);
  return (
    <>
      <ol aria-label="Blocks" className="space-y-2">
        {[...drafts.entries()].map(([at, draft]) => {
          const name = draft.title || `Block ${at + 1}`;
          const shown = at === open || wrong.some((field) => field.startsWith(fieldAt(at, '')));
          return (
            <li key={at} className="card">
              <div className="flex items-center pr-1">
                <button
                  type="button"
                  aria-expanded={shown}
                  className="flex min-h-14 min-w-0 flex-1 items-center gap-2 rounded-xl px-3 py-1 text-left"
                  onClick={() => setState({ open: shown ? -1 : at, edition })}
                >
                  <ChevronRight aria-hidden className={`size-4 shrink-0 ${shown ? 'rotate-90' : ''}`} />
                  <span className="min-w-0">
                    <span className="block text-sm text-muted">{TYPE_LABELS[draft.type]}</span>{' '}
                    <span className="font-medium">{name}</span>
                  </span>
                </button>
                <Button
                  look="quiet"
                  icon={ArrowUp}
                  aria-label={`Move up: ${name}`}
                  disabled={at === 0}
                  onClick={() => move(draft, at, at - 1)}
                />
                <Button
                  look="quiet"
                  icon={ArrowDown}
                  aria-label={`Move down: ${name}`}
                  disabled={at === drafts.length - 1}
                  onClick={() => move(draft, at, at + 1)}
                />
                <Button
                  look="quiet"
                  icon={Trash2}
                  aria-label={`Remove: ${name}`}
                  onClick={() => change(drafts.toSpliced(at, 1), -1)}
                />
              </div>
              {shown && (
                <div key={edition} className="space-y-4 border-t border-line p-4">
                  <BlockFields draft={draft} position={at} />
                </div>
              )}
            </li>
          );
        })}
      </ol>
      <fieldset disabled={drafts.length >= MOST_BLOCKS} className="min-w-0">
        <legend className="mb-1.5 font-medium">Add a block</legend>
        <div className="flex flex-wrap gap-2">
          {BLOCK_TYPES.map((type) => (
            <Button key={type} icon={Plus} onClick={() => change([...drafts, newDraft(type)], drafts.length)}>
              {TYPE_LABELS[type]}
            </Button>
          ))}
        </div>
      </fieldset>
    </>
  );
}
