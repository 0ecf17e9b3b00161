import * as z from 'zod';

// PostgreSQL cannot store NUL or half a surrogate pair, and other control characters would garble a printed register.
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

export const optionalText = (limit: number, whenMissing = 'Must be text.') =>
  z
    .string({ error: whenMissing })
    .trim()
    .max(limit, `Use at most ${limit.toLocaleString('en-AU')} characters.`)
    .refine((value) => !UNPRINTABLE.test(value), 'Remove the unprintable characters.');

export const text = (limit: number, whenMissing: string) => optionalText(limit, whenMissing).min(1, whenMissing);

// Unicode does not take these apart into a letter and an accent.
const PLAIN_LETTERS: Record<string, string> = { đ: 'd', ł: 'l', ø: 'o', ς: 'σ' };

/** Lower case with no accents, for matching what people type. It goes by way of capitals, in which ß is SS. */
export const fold = (value: string) =>
  value
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toUpperCase()
    .toLowerCase()
    .replace(/[đłøς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

export const countOf = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en-AU')} ${count === 1 ? one : many}`;

/** Ends what a person typed with a full stop, unless it already ends a sentence. */
export const sentence = (value: string) => (/[.!?]$/.test(value) ? value : `${value}.`);
