import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp from 'sharp';
import { keyOf } from '#server/features/files/keep';
import { readLabel, shelfPhoto } from './label';
import { signIn, startAt, timeToPaint, upToDate, watchFor } from './pages';
import type { Case } from './results';
import { BOOKS } from './seed';

const book = BOOKS.photos;
const ITEM = 'section[aria-label="Fridge"]';

export const photo: Case = {
  books: [book],
  run: (rig, rounds) =>
    rig.withBrowser('photo', async (context) => {
      const [page] = context.pages();
      await signIn(rig, page, book);
      await page.goto(`${rig.product}/derma-specialist/compliance/${book.clinic.id}/upload`);
      await page.getByRole('button', { name: /^Start / }).click();

      const samples = [];
      for (let round = 1; round <= rounds; round += 1) {
        const { photo: taken, text } = await shelfPhoto(round);
        const name = `shelf-${round}.jpg`;
        await page.evaluate(startAt, 'change');
        await page.evaluate(watchFor, { selector: `${ITEM} li:nth-child(${round}) img`, text: '' });
        await page.getByLabel('Choose photos: Fridge').setInputFiles({ name, mimeType: 'image/jpeg', buffer: taken });
        const took = await timeToPaint(page);
        await upToDate(page);
        const { sha256 } = await rig.query('select sha256 from compliance_evidence where name = $1', name);
        const stored = await readFile(
          join(rig.files, keyOf({ clinicId: book.clinic.id, purpose: 'compliance', sha256 })),
        );

        const spoilt = await readLabel(await sharp(stored).resize(800).jpeg({ quality: 50 }).toBuffer());
        assert.ok(spoilt.printed !== text && spoilt.coded !== text, 'The reader reads a label that nobody could');
        const { printed, coded } = await readLabel(stored);
        samples.push({ before: taken.length, after: stored.length, took, legible: printed === text && coded === text });
      }
      const sizes = samples.map(({ after }) => after / 1000);
      return [
        { work: 'A 12-megapixel photo as taken', unit: 'kB', measured: samples.map(({ before }) => before / 1000) },
        { work: 'The largest as stored', unit: 'kB', measured: [Math.max(...sizes)], atMost: 600 },
        {
          work: 'Labels no longer legible',
          unit: `of ${rounds}`,
          measured: [samples.filter(({ legible }) => !legible).length],
          atMost: 0,
        },
        { work: 'Choosing that photo to seeing it saved', unit: 'ms', measured: samples.map(({ took }) => took) },
      ];
    }),
};
