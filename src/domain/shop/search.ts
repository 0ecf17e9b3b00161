import MiniSearch from 'minisearch';
import { inChunks } from '../kernel/grouping';
import { fold } from '../kernel/text';
import { categoryIdsOf, type Product, type Range } from '../store/public';

function wordsOf(range: Range, product: Product) {
  const categories = categoryIdsOf(range, product).map((id) => range.categories.get(id)?.name);
  return {
    id: product.id,
    name: product.name,
    shelf: [range.brands.get(product.brandId ?? '')?.name, product.type, ...categories].join(' '),
    packs: range
      .variantsOf(product)
      .map(({ name, sku }) => `${name} ${sku}`)
      .join(' '),
    description: product.description,
  };
}

type Words = ReturnType<typeof wordsOf>;
const FIELDS = ['name', 'shelf', 'packs', 'description'] as const;

// There is one index, which follows the range. A change of price or stock then costs no indexing.
const index = new MiniSearch<Words>({ fields: [...FIELDS], processTerm: fold });
const indexed = new Map<string, Words>();
const PER_STEP = 200;

function* catchUp(range: Range) {
  for (const [id, words] of indexed) {
    if (range.products.has(id)) continue;
    index.remove(words);
    indexed.delete(id);
  }
  for (const step of inChunks([...range.products.values()], PER_STEP)) {
    for (const product of step) {
      const [words, before] = [wordsOf(range, product), indexed.get(product.id)];
      if (FIELDS.every((field) => before?.[field] === words[field])) continue;
      if (before) index.remove(before);
      index.add(words);
      indexed.set(product.id, words);
    }
    yield;
  }
}

let following: { range: Range; steps: Generator } | undefined;

/** Does a little of the indexing, so that a screen can get ahead of its first search. It says whether any is left. */
export function indexSome(range: Range): boolean {
  if (following?.range !== range) following = { range, steps: catchUp(range) };
  return !following.steps.next().done;
}

/** Brings the index up to date, and says how many products it holds. */
export function indexProducts(range: Range): number {
  for (;;) if (!indexSome(range)) return indexed.size;
}

/** A gauge or a strength is never guessed at: 30G is not a misspelling of 32G. */
const slipsIn = (term: string) => (/\d/.test(term) || term.length < 4 ? false : term.length < 6 ? 1 : 2);

/** Best first. Near spellings are tried only when nothing that is `wanted` matches as typed. */
export function searchProducts(range: Range, typed: string, wanted: (product: Product) => boolean) {
  indexProducts(range);
  const find = (near: boolean) =>
    index
      .search(typed, {
        combineWith: 'AND',
        prefix: true,
        fuzzy: near && slipsIn,
        boost: { name: 4, shelf: 2, packs: 2 },
      })
      .flatMap(({ id }) => range.products.get(String(id)) ?? [])
      .filter(wanted);
  const exact = find(false);
  return exact.length > 0 ? { products: exact, near: false } : { products: find(true), near: true };
}
