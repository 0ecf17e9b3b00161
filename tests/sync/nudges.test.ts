import { expect, onTestFinished, test } from 'vitest';
import { CLINICS } from '#server/demo/network';
import { clinicForFile, receive } from './clinic';

const { server, tabletOf } = clinicForFile();

async function listenAs(origin: string, login: string) {
  const { accessToken } = (await server.as(login)).session.token;
  const headers = { authorization: `Bearer ${accessToken}`, accept: 'text/event-stream' };
  const response = await fetch(`${origin}/api/v2/sync/events`, { headers });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  onTestFinished(() => reader?.cancel());
  let heard = '';
  const nudges = () => heard.split('data: pull\n\n').length - 1;
  /** Reads until this many nudges have come or the stream has ended, and gives how many came. */
  return async (wanted: number) => {
    while (nudges() < wanted) {
      const chunk = await reader?.read();
      if (!chunk?.value) break;
      heard += chunk.value;
    }
    return nudges();
  };
}

test('the event stream nudges when it opens, and then for its own organisation’s writes alone', async () => {
  const origin = await server.app.listen({ host: '127.0.0.1', port: 0 });
  const [ours, theirs] = [await tabletOf('nurse'), await tabletOf('outsider')];
  const [colleague, stranger] = [await listenAs(origin, 'nurse2'), await listenAs(origin, 'outsider')];
  expect([await colleague(1), await stranger(1)]).toEqual([1, 1]);

  for (const amount of ['1', '2']) {
    await receive(ours, amount);
    await ours.sync();
  }
  await receive(theirs, '1', { clinicId: CLINICS.fremantle.id });
  await theirs.sync();
  expect([await colleague(3), await stranger(2)]).toEqual([3, 2]);

  // Closing ends the streams, so a nudge that went to the wrong one has nowhere left to hide.
  await server.app.close();
  expect([await colleague(Infinity), await stranger(Infinity)]).toEqual([3, 2]);
});
