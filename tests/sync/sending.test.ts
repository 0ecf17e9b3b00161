import { afterEach, expect, test, vi } from 'vitest';
import { NetworkError } from '#client/data/api-client';
import { drain } from '#client/data/drain';
import { pull } from '#client/data/pull';
import { readUnsentWork } from '#client/data/unsent';
import { DAY, MINUTE } from '#domain/kernel/dates';
import { GOOD_LINK, type Link, LOSES_REPLIES, onlyFor } from '../support/tablet';
import { clinicForFile, gate, noteCodes, PRIYA, receive, shownBalance, statuses, TESS } from './clinic';

const { server, tabletOf, quantities, lines } = clinicForFile();
afterEach(() => vi.restoreAllMocks());

const answering =
  (body: string, status = 200): Link =>
  async () =>
    new Response(body, { status });
const sentIn = ({ init }) => JSON.parse(init.body).operations;

test('an entry arrives once through a 500, a worker that dies mid-send, a lost reply and two tabs draining', async () => {
  const tablet = await tabletOf('nurse');
  await receive(tablet, '2');
  await expect(drain(tablet.openTab(answering('{}', 500)))).rejects.toMatchObject({ status: 500 });

  const committed = gate();
  const worker = tablet.openTab((_, deliver) => deliver().then(() => new Promise(committed.open)));
  void drain(worker);
  await committed.opened;
  worker.db.close();

  await expect(drain(tablet.openTab(LOSES_REPLIES))).rejects.toThrow(NetworkError);
  expect(await statuses(tablet)).toEqual(['unsent']);
  await Promise.all([drain(tablet.openTab()), drain(tablet.openTab())]);
  expect(await statuses(tablet)).toEqual(['applied']);
  expect(await quantities()).toEqual(['2']);
});

test('several tabs and tablets that send at the same moment number every entry once', async () => {
  const tablets = [await tabletOf('nurse'), await tabletOf('nurse2')];
  for (const tablet of tablets) for (let saved = 0; saved < 5; saved += 1) await receive(tablet, '1');
  await Promise.all([...tablets, ...tablets, ...tablets].map((tablet) => drain(tablet.openTab())));
  expect((await lines()).map(({ balance }) => balance).join(' ')).toBe('1 2 3 4 5 6 7 8 9 10');
});

test('an entry is still unsent after a push that hangs and a Wi-Fi login page that answers 200', async () => {
  const tablet = await tabletOf('nurse');
  await receive(tablet, '2');
  const timer = new AbortController();
  vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(timer.signal);
  tablet.link = ({ init }) =>
    new Promise((_, reject) => {
      init.signal?.addEventListener('abort', reject);
      timer.abort();
    });
  await expect(drain(tablet.device)).rejects.toThrow(NetworkError);
  tablet.link = answering('<h1>Guest Wi-Fi</h1>');
  await expect(drain(tablet.device)).rejects.toThrow(NetworkError);
  expect(await statuses(tablet)).toEqual(['unsent']);
});

test.each([
  ['no receipt', () => []],
  ['another operation’s receipt', ([receipt]) => [{ ...receipt, operationId: 'another' }]],
  ['a receipt with no status', ([receipt]) => [{ ...receipt, status: undefined }]],
])('a reply with %s acknowledges nothing', async (_, spoil) => {
  const tablet = await tabletOf('nurse');
  await receive(tablet, '2');
  tablet.link = async (__, deliver) => {
    const { data } = await (await deliver()).json();
    return Response.json({ data: { ...data, receipts: spoil(data.receipts) } });
  };
  await expect(drain(tablet.device)).rejects.toThrow(NetworkError);
  expect(await statuses(tablet)).toEqual(['unsent']);
});

test('a batch refused with 413 is halved until it fits, and keeps its order', async () => {
  const tablet = await tabletOf('nurse');
  const amounts = ['1', '2', '3', '4', '5', '6', '7', '8'];
  for (const amount of amounts) await receive(tablet, amount);
  const sizes: number[] = [];
  tablet.link = async (request, deliver) => {
    sizes.push(sentIn(request).length);
    return sentIn(request).length > 2 ? new Response('', { status: 413 }) : deliver();
  };
  await drain(tablet.device);
  expect(sizes).toEqual([8, 4, 2, 2, 2, 2]);
  expect(await quantities()).toEqual(amounts);
});

test('a batch keeps its receipts when the next one fails', async () => {
  const tablet = await tabletOf('nurse');
  for (const amount of ['1', '2']) await receive(tablet, amount);
  const answers = [413, undefined, 500];
  tablet.link = async (_, deliver) => {
    const status = answers.shift();
    return status ? new Response('', { status }) : deliver();
  };
  await expect(drain(tablet.device)).rejects.toMatchObject({ status: 500 });
  expect(await statuses(tablet)).toEqual(['applied', 'unsent']);
});

test('an operation refused with 413 by itself stays unsent, lets the rest go, and is tried again', async () => {
  const tablet = await tabletOf('nurse');
  const { id } = await receive(tablet, '1');
  await receive(tablet, '2');
  tablet.link = async (request, deliver) =>
    sentIn(request).some((one) => one.id === id) ? new Response('', { status: 413 }) : deliver();
  await drain(tablet.device);
  expect(await tablet.outbox()).toMatchObject([{ state: 'unsent', turnedAway: expect.any(String) }, { state: 'done' }]);
  tablet.link = GOOD_LINK;
  await drain(tablet.device);
  expect(await quantities()).toEqual(['2', '1']);
});

test('a pull goes on while pushing is stuck, and the unsent entry stays on top of it', async () => {
  const [a, b] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  a.link = onlyFor('/push', answering('', 500));
  await receive(a, '2');
  await receive(b, '5');
  await b.sync();
  await expect(drain(a.device)).rejects.toMatchObject({ status: 500 });
  await pull(a.device);
  expect(await shownBalance(a)).toBe('7');
});

test('entries from a wiped device that signs in again are not mistaken for repeats', async () => {
  const tablet = await tabletOf('nurse');
  await receive(tablet, '2');
  await tablet.sync();
  await tablet.device.db.delete();
  tablet.device = tablet.openTab();
  await tablet.signIn('nurse');
  await receive(tablet, '2');
  await pull(tablet.device);
  expect(await statuses(tablet)).toEqual(['unsent']);
  await tablet.sync();
  expect(await quantities()).toEqual(['2', '2']);
});

test.each([
  ['together', false],
  ['one at a time', true],
])('entries saved a year ahead and then in 1970 sync %s, flagged, in the order saved', async (_, apart) => {
  const tablet = await tabletOf('nurse');
  const before = server.services.now();
  tablet.skew = 365 * DAY;
  await receive(tablet, '1');
  tablet.skew = -Date.now();
  await receive(tablet, '2');
  server.advanceClock(30 * MINUTE);
  tablet.link = async (request, deliver) =>
    apart && sentIn(request).length > 1 ? new Response('', { status: 413 }) : deliver();
  await drain(tablet.device);

  expect(await statuses(tablet)).toEqual(['flagged', 'flagged']);
  expect(await noteCodes(tablet)).toEqual([['clock'], ['clock']]);
  expect(await quantities()).toEqual(['1', '2']);
  const times = [before, ...(await lines()).map(({ occurredAt }) => occurredAt), server.services.now()];
  expect(times).toEqual(times.toSorted());
});

test('a clock that was already wrong at the last contact is corrected, with no flag', async () => {
  const tablet = await tabletOf('nurse');
  tablet.skew = -40 * DAY;
  await tablet.sync();
  server.advanceClock(DAY);
  const savedAt = Date.parse(server.services.now());
  await receive(tablet, '1');
  server.advanceClock(DAY);
  await tablet.sync();
  expect(await statuses(tablet)).toEqual(['applied']);
  expect(Math.abs(Date.parse((await lines())[0].occurredAt) - savedAt)).toBeLessThan(10 * MINUTE);
});

test('the count of unsent work follows saves and sends, and is each tablet’s own', async () => {
  const [hers, other] = [await tabletOf('nurse'), await tabletOf('nurse2')];
  const waiting = async (tablet) => (await tablet.read(readUnsentWork)).map(({ name }) => name);
  for (const tablet of [hers, other]) await receive(tablet, '1');
  expect([await waiting(other), await waiting(hers)]).toEqual([[TESS], [PRIYA]]);
  await receive(hers, '1');
  expect(await waiting(hers)).toEqual([PRIYA, PRIYA]);
  await drain(hers.device);
  expect(await waiting(hers)).toEqual([]);
});
