import * as z from 'zod';

export const PAGE_LIMIT = 200;

export const wholeNumber = (least: number, most: number) => {
  const message = `Must be a whole number from ${least} to ${most}.`;
  return z.coerce.number<number | string>({ error: message }).int(message).min(least, message).max(most, message);
};

/** A yes or no in a query string. */
export const switchValue = z.enum(['true', 'false']).transform((value) => value === 'true');

export const paging = {
  page: wholeNumber(1, 10_000_000).default(1),
  limit: wholeNumber(1, PAGE_LIMIT).default(10),
};

export interface Paging {
  page: number;
  limit: number;
}

export const listOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ items: z.array(item), total: z.int(), page: z.int(), limit: z.int() });

export const offsetOf = ({ page, limit }: Paging) => (page - 1) * limit;

export const asList = <Item>(items: Item[], total: number, { page, limit }: Paging) => ({ items, total, page, limit });

/** One page of a list that is small enough to hold whole. */
export const pageOf = <Item>(all: Item[], page: Paging) =>
  asList(all.slice(offsetOf(page), offsetOf(page) + page.limit), all.length, page);

/** A whole list on one page. */
export const wholeList = <Item>(all: Item[]) => asList(all, all.length, { page: 1, limit: Math.max(all.length, 1) });

/** Counting every match would take longer with each record ever made, so a long list counts this far past its page. */
export const COUNTED_AHEAD = 200;

export const countedList = <Item extends z.ZodType>(item: Item) =>
  listOf(item).extend({
    more: z.boolean().meta({ description: `More match than \`total\`, which stops ${COUNTED_AHEAD} past the page.` }),
  });
