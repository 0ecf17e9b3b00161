import { MINUTE } from '#domain/kernel/dates';
import { watchChanges } from '#domain/sync/protocol';
import { request } from './api-client';
import { asActiveUser } from './session';
import { device } from './this-device';

/** The server writes at least every 20 seconds, so this much silence is a dead connection. */
const SILENCE = MINUTE;

/** Calls back whenever the server says there is something to pull, until the returned function is called. */
export function listenForNudges(onNudge: () => void): () => void {
  let current = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function stop(): void {
    current.abort();
    clearTimeout(timer);
  }

  function reconnectIn(milliseconds: number): void {
    clearTimeout(timer);
    timer = setTimeout(connect, milliseconds);
  }

  async function listen(signal: AbortSignal): Promise<void> {
    const response = await asActiveUser(device, (bearer) =>
      request(device.transport, watchChanges, {}, { bearer, signal }),
    );
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader?.read(); chunk && !chunk.done && !signal.aborted; chunk = await reader?.read()) {
      reconnectIn(SILENCE);
      if (!chunk.value.includes('data: pull')) continue;
      failures = 0;
      onNudge();
    }
  }

  function connect(): void {
    stop();
    // A browser allows a site only a few connections, so hidden tabs give theirs up.
    if (document.hidden) return;
    current = new AbortController();
    const { signal } = current;
    reconnectIn(SILENCE);
    void listen(signal)
      .catch(() => undefined)
      .finally(() => signal.aborted || reconnectIn(Math.min(1000 * 2 ** failures++, MINUTE)));
  }

  addEventListener('online', connect);
  document.addEventListener('visibilitychange', connect);
  connect();
  return () => {
    removeEventListener('online', connect);
    document.removeEventListener('visibilitychange', connect);
    stop();
  };
}
