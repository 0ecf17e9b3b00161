import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CLINICS } from '#server/demo/network';
import { tamper } from '../import/tamper';
import { dropImage, postgresUrl, SECRET_KEY, settingsFor } from '../support/databases';
import { runCommand } from '../support/run-command';
import { startServer } from '../support/start-server';
import { freePort } from '../support/throwaway-postgres';
import { unzip } from '../support/unzip';
import { ok, shelf } from './support/drugbook';

const SAMPLE = 'docs/samples/opening-stock.csv';
const GLENELG = ['--clinic', 'banksia glenelg'];
const AS_NURSE = ['--as', 'nurse@demo.example'];
let folder;
let image;
let settings;

/** A database of the demo network, in which the second line at Fitzroy has been altered. */
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'ampoule-cli-'));
  const server = await startServer();
  const stock = shelf(await server.as('nurse'), { clinicId: CLINICS.fitzroy.id });
  await ok(stock.receive('5'));
  const { id } = await ok(stock.discard('1'));
  await tamper(server, `update register_lines set reason = 'Other' where id = '${id}'`);
  image = await server.backUp();
  settings = await settingsFor(image, join(folder, 'data'));
});

afterAll(() => Promise.all([rm(folder, { recursive: true }), dropImage(image)]));

const ampoule = (args: string[], given = settings) => runCommand(args, given);
const importing = (...args: string[]) => ampoule(['import', 'opening-stock', ...args]);
const saying = (text: string) => expect.stringContaining(text);

async function fileOf(name: string, rows: string[]) {
  await writeFile(join(folder, name), ['Medicine,Batch,Expiry,Quantity', ...rows].join('\n'));
  return join(folder, name);
}

test('a dry run prints the rows as read, and opens no database', async () => {
  const unused = { DATA_DIR: join(folder, 'unused'), DATABASE_URL: '' };
  expect(await ampoule(['import', 'opening-stock', SAMPLE, '--dry-run'], unused)).toEqual({
    code: 0,
    out: expect.stringMatching(/Dewline Contour +DC1847 +2031-11-30 +8\.5 +mL +\$132\.50\n[^]*Read 8 rows/),
    err: '',
  });
  expect(existsSync(unused.DATA_DIR)).toBe(false);
});

test('a bad row or a dry run imports nothing, a good file imports once, and its register verifies', async () => {
  const rows = Array.from({ length: 250 }, (_, at) => `Aurelox 100,B${at},03/2090,100`);
  const [good, bad] = [
    await fileOf('good.csv', rows),
    await fileOf('bad.csv', [...rows, 'Hyalease,H,03/2090,3 vials']),
  ];
  expect(await importing(bad, ...GLENELG, ...AS_NURSE)).toMatchObject({ code: 1, err: saying('Line 252: Hyalease') });
  expect(await importing(good, ...GLENELG, ...AS_NURSE, '--dry-run')).toMatchObject({
    code: 0,
    out: saying('Would import 250 rows'),
  });
  expect(await importing(good, ...GLENELG, ...AS_NURSE)).toMatchObject({ code: 0, out: saying('Imported 250 rows') });
  expect(await importing(good, ...GLENELG, ...AS_NURSE)).toMatchObject({
    code: 0,
    out: saying('Imported 0 rows, skipping 250'),
  });
  expect(await ampoule(['verify', '--clinic', CLINICS.glenelg.id])).toMatchObject({
    code: 0,
    out: saying('Banksia Glenelg: 250 lines verified.'),
  });
});

test.each([
  [[SAMPLE, '--clinic', 'Banksia Surry Hills', '--as', 'limited@demo.example'], 'Permission Denied'],
  [[SAMPLE, ...GLENELG, '--as', 'outsider@demo.example'], 'clinic was not found'],
  [[SAMPLE], '--clinic and --as'],
  [['nowhere.csv', '--dry-run'], 'no file at nowhere.csv'],
  [['package.json', '--dry-run'], 'not a stock list'],
])('importing with %j is refused with the cause', async (args, cause) => {
  expect(await importing(...args)).toEqual({ code: 2, out: '', err: saying(cause) });
});

test('products are imported by one of the platform’s admins, and for no clinic', async () => {
  const products = (...args: string[]) => ampoule(['import', 'products', 'docs/samples/products.csv', ...args]);
  expect(await products(...AS_NURSE)).toMatchObject({ code: 2, err: saying('Permission Denied') });
  expect(await products('--as', 'admin@demo.example')).toMatchObject({ code: 0, out: saying('Imported 4 rows') });
});

test('verify names the first bad line by clinic, medicine and number, and exits 1', async () => {
  expect(await ampoule(['verify'])).toMatchObject({
    code: 1,
    out: saying('FAULT Banksia Fitzroy, Dewline Lips, line 2:'),
  });
});

test('verify does not pass a clinic that is not there', async () => {
  expect(await ampoule(['verify', '--clinic', 'Nowhere'])).toMatchObject({ code: 2, err: saying('No clinic has') });
});

test('export writes a business’s own records to a ZIP', async () => {
  const [file, { organisationId }] = [join(folder, 'banksia.zip'), CLINICS.fitzroy];
  const args = ['export', file, '--organisation', organisationId, '--as', 'orgowner@demo.example'];
  expect(await ampoule(args)).toMatchObject({ code: 0 });
  const contents = Object.values(unzip(await readFile(file))).join();
  expect([CLINICS.fitzroy, CLINICS.fremantle].map(({ name }) => contents.includes(name))).toEqual([true, false]);
});

test.runIf(postgresUrl)('a worker runs jobs, serves metrics, and ends cleanly when told to', async () => {
  const port = await freePort();
  const env = { ...process.env, ...settings, SECRET_KEY, METRICS_PORT: String(port), LOG_LEVEL: 'silent' };
  const worker = spawn(process.execPath, ['bin/ampoule.js', 'worker'], { env, stdio: 'inherit' });
  const exited = once(worker, 'exit');
  const metrics = async () => (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  try {
    await expect.poll(metrics, { timeout: 120_000, interval: 500 }).toMatch(/ampoule_job_runs_total\{.*"done"/);
  } finally {
    worker.kill('SIGTERM');
  }
  expect(await exited).toEqual([0, null]);
});
