import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '#domain/kernel/refusal';
import { readPack } from '#domain/scanning/gs1';

const SEEDED = { seed: 20_270_317, numRuns: 500 };
const GS = '\u001d';

/** GS1's own rule, from the right: weights 3 and 1 in turn, and then up to the next ten. */
function withCheckDigit(body: string): string {
  const total = Array.from(body, Number)
    .toReversed()
    .reduce((sum, digit, at) => sum + digit * (at % 2 ? 1 : 3), 0);
  return body + String((10 - (total % 10)) % 10);
}

const gtin = fc.stringMatching(/^\d{13}$/).map(withCheckDigit);
const text = fc.stringMatching(/^[A-Za-z0-9./-]{1,20}$/);
const expiry = fc
  .date({ min: new Date('2020-01-01'), max: new Date('2099-12-31'), noInvalidDate: true })
  .map((date) => date.toISOString().slice(0, 10));
const packs = fc.record({ gtin, batch: text, serial: text, expiry });

const fieldsOf = (pack) => [
  ['01', pack.gtin],
  ['17', pack.expiry.slice(2).replaceAll('-', '')],
  ['10', pack.batch],
  ['21', pack.serial],
  ['11', '200101'],
  ['240', 'REF'],
];
const inAnyOrder = packs.chain((pack) =>
  fc.tuple(fc.constant(pack), fc.shuffledSubarray(fieldsOf(pack), { minLength: 6 })),
);

test('a scanned pack reads back whatever the order of its fields and the scanner’s prefix', () => {
  fc.assert(
    fc.property(inAnyOrder, fc.constantFrom('', ']d2', ']C1', GS), ([pack, fields], prefix) => {
      const code = fields
        .map(([name, value]) => name + value + (['10', '21', '240'].includes(name) ? GS : ''))
        .join('');
      expect(readPack(prefix + code.replace(new RegExp(`${GS}$`), ''))).toEqual({ ...pack });
    }),
    SEEDED,
  );
});

test('the text printed beside the code reads the same', () => {
  fc.assert(
    fc.property(inAnyOrder, ([pack, fields]) => {
      expect(readPack(fields.map(([name, value]) => `(${name})${value}`).join(' '))).toEqual({ ...pack });
    }),
    SEEDED,
  );
});

test('any one wrong digit in a GTIN is refused', () => {
  fc.assert(
    fc.property(gtin, fc.nat(13), fc.integer({ min: 1, max: 9 }), (right, at, by) => {
      const wrong = right.slice(0, at) + String((Number(right[at]) + by) % 10) + right.slice(at + 1);
      expect(() => readPack(`01${wrong}10A`)).toThrow('check digit');
    }),
    SEEDED,
  );
});

test('any text gives a whole GTIN and a real date, or a refusal that says to type instead', () => {
  const nearMisses = fc
    .tuple(gtin, fc.stringMatching(/^(17|10|21)?[\d()A]{0,30}$/))
    .map(([code, rest]) => `01${code}${rest}`);
  function outcomeOf(code: string): string {
    try {
      const { gtin: read, expiry: day } = readPack(code);
      return /^\d{14}$/.test(read) && (!day || new Date(day).toISOString().startsWith(day)) ? 'sound' : 'misread';
    } catch (error) {
      return error instanceof Refusal && error.message.includes('type the details') ? 'sound' : String(error);
    }
  }
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), nearMisses), (code) => {
      expect(outcomeOf(code)).toBe('sound');
    }),
    SEEDED,
  );
});

test.each([
  ['4006381333931', { gtin: '04006381333931' }],
  [']E04006381333931\r\n', { gtin: '04006381333931' }],
  ['96385074', { gtin: '00000096385074' }],
  ['036000291452', { gtin: '00036000291452' }],
  ['010400638133393117280200', { gtin: '04006381333931', expiry: '2028-02-29' }],
])('%j is read as %j', (code, pack) => expect(readPack(code)).toEqual(pack));

test.each([
  ['https://example.com', 'not a medicine’s barcode'],
  ['01040063813339311727', 'cut short'],
  ['010400638133393117270230', 'not a real date'],
  ['010400638133393110AB123456789012345172803312', 'batch could not be read'],
])('%j is refused: %s', (code, cause) => expect(() => readPack(code)).toThrow(cause));
