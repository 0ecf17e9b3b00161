import type { Range } from './range';
import type { Discount } from './records';

// The server's twin of the rules by which `synced.ts` keeps rows off the devices of a business that is not approved.

function cluesIn(range: Range) {
  const medicines = [...range.products.values()].filter(({ prescriptionOnly }) => prescriptionOnly);
  const brandIds = new Set(medicines.flatMap(({ brandId }) => brandId ?? []));
  const named = [...medicines, ...[...brandIds].flatMap((id) => range.brands.get(id) ?? [])];
  return { brandIds, names: named.map(({ name }) => name.toLowerCase()), weighed: new Map<string, boolean>() };
}

const remembered = new WeakMap<Range, ReturnType<typeof cluesIn>>();

function cluesOf(range: Range) {
  const clues = remembered.get(range) ?? cluesIn(range);
  remembered.set(range, clues);
  return clues;
}

/** A brand of medicine names it, whatever else is sold under that brand. */
export const medicineBrandIds = (range: Range): ReadonlySet<string> => cluesOf(range).brandIds;

/** Some of the range's own text holds the name of a prescription product or of its brand. */
export function namesMedicine(range: Range, ...texts: string[]): boolean {
  const { names, weighed } = cluesOf(range);
  const text = texts.join(' ').toLowerCase();
  const found = weighed.get(text) ?? names.some((name) => text.includes(name));
  weighed.set(text, found);
  return found;
}

export const offerNamesMedicine = (range: Range, { name, brandId, groupId }: Discount) =>
  medicineBrandIds(range).has(brandId ?? '') ||
  namesMedicine(range, name) ||
  namesMedicine(range, range.groups.get(groupId ?? '')?.name ?? '');
