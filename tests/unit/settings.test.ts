import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '#server/platform/settings';

const DATABASE_URL = 'postgres://ampoule@db.example/ampoule';

test('with nothing set, or set to nothing, the app is the demo on loopback', () => {
  const defaults = { port: 3000, host: '127.0.0.1', dataDir: resolve('.data'), demo: true, trustedProxies: 0 };
  expect(readSettings({})).toMatchObject(defaults);
  expect(readSettings({ PORT: '', HOST: '', DATABASE_URL: '' })).toMatchObject(defaults);
});

test('with a database it is the demo only when asked', () => {
  expect([undefined, '0', '1'].map((DEMO) => readSettings({ DATABASE_URL, DEMO }).demo)).toEqual([false, false, true]);
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '65536'],
  ['DEMO', 'maybe'],
  ['LOG_LEVEL', 'loud'],
  ['TRUST_PROXY', '-1'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name}: `));
});

test('a wrong database address is refused without repeating its password', () => {
  expect(() => readSettings({ DATABASE_URL: 'mysql://root:secret@db.example' })).toThrow(
    /^DATABASE_URL: Must start with postgres:\/\/ or postgresql:\/\/\.$/,
  );
});
