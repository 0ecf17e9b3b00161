import type { Reading } from '#domain/kernel/csv-reading';
import { parseDollars } from '#domain/kernel/money';
import { type FieldErrors, Refusal } from '#domain/kernel/refusal';
import { chosenIn, type Values } from './fields';

/** Turns one of a record's values into what its field holds, and back. */
export interface Codec {
  show(stored: unknown): string;
  read(typed: string): Reading<unknown>;
}
export type Codecs = Record<string, Codec>;

const plainly = (stored: unknown) => (typeof stored === 'string' || typeof stored === 'number' ? String(stored) : '');

/** Left blank, it is this value. */
export const orElse = (codec: Codec, value: unknown): Codec => ({
  ...codec,
  read: (typed) => (typed ? codec.read(typed) : { value }),
});
export const maybe = (codec: Codec) => orElse(codec, null);

export const TEXT: Codec = { show: plainly, read: (value) => ({ value }) };
export const MAYBE = maybe(TEXT);
export const TICK: Codec = { show: (stored) => (stored ? 'yes' : ''), read: (typed) => ({ value: typed === 'yes' }) };
export const IDS: Codec = {
  show: (stored) => (Array.isArray(stored) ? stored.join() : ''),
  read: (typed) => ({ value: chosenIn(typed) }),
};

export const NUMBER: Codec = {
  show: plainly,
  read: (typed) =>
    /^[-−]?\d+(\.\d+)?$/.test(typed)
      ? { value: Number(typed.replace('−', '-')) }
      : { problem: 'Enter a number, in digits.' },
};

const inHundredths = (problem: string, show: (whole: number) => string): Codec => ({
  show: (stored) => (typeof stored === 'number' ? show(stored / 100) : ''),
  read(typed) {
    const value = parseDollars(typed.replace(/ ?%$/, ''));
    return value === undefined ? { problem } : { value };
  },
});

export const DOLLARS = inHundredths('Enter an amount such as 12.50.', (dollars) => dollars.toFixed(2));
export const PERCENT = inHundredths('Enter a percentage such as 7.5.', String);

export const valuesOf = (codecs: Codecs, record: object): Values =>
  Object.fromEntries(Object.entries(codecs).map(([name, codec]) => [name, codec.show(Reflect.get(record, name))]));

/** Refuses, beside its field, whatever cannot be read. */
export function inputOf(codecs: Codecs, values: Values): Record<string, unknown> {
  const [input, fields]: [Record<string, unknown>, FieldErrors] = [{}, {}];
  for (const [name, codec] of Object.entries(codecs)) {
    const { value, problem } = codec.read(values[name]?.trim() ?? '');
    if (problem) fields[name] = problem;
    input[name] = value;
  }
  if (Object.keys(fields).length > 0) throw new Refusal('invalid', Object.values(fields).join(' '), { fields });
  return input;
}
