import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { signIn, upToDate } from './pages';
import type { Case } from './results';
import { BOOKS, STOCKED } from './seed';

const book = BOOKS.short;

export const scriptSize: Case = {
  books: [book],
  run: (rig) =>
    rig.withBrowser('script-size', async (context) => {
      const [page] = context.pages();
      await signIn(rig, page, book);
      const sizes = new Map<string, Promise<number>>();
      page.on('response', (response) => {
        if (!response.headers()['content-type']?.includes('javascript')) return;
        sizes.set(
          response.url(),
          response.body().then((body) => gzipSync(body).length),
        );
      });
      async function loaded(): Promise<number[]> {
        // Long enough to catch a script that the page fetches once it is idle.
        await page.waitForTimeout(2000);
        assert.ok(sizes.size > 0);
        return [(await Promise.all(sizes.values())).reduce((total, size) => total + size) / 1000];
      }

      await page.reload();
      await page.getByRole('table', { name: 'Latest entries' }).waitFor();
      await upToDate(page);
      const drugbook = await loaded();
      await page.getByRole('button', { name: `Dose of ${STOCKED[0].name}`, exact: true }).click();
      await page.getByRole('button', { name: 'Save dose' }).waitFor();
      return [
        { work: 'Script to show the drugbook, gzipped', unit: 'kB', measured: drugbook, atMost: 260 },
        { work: 'The same with the dose form open', unit: 'kB', measured: await loaded() },
      ];
    }),
};
