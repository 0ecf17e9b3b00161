import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { signIn, startAt, timeToPaint, upToDate, watchFor } from './pages';
import { fictionalPatient } from './people';
import { type Case, interleave } from './results';
import type { Rig } from './rig';
import { type Book, BOOKS } from './seed';

const FOUND = '[aria-label="Patients found"]';
const profileOf = (book: Book) => `patients-${book.patients}`;

/** Each kind of search, for someone who is in both books. A first letter is the one that matches most. */
function searchesFor(number: number): { typed: string; shows: string }[] {
  const { familyName, givenName, dateOfBirth, phone } = fictionalPatient(number);
  const slip = familyName.slice(0, 2) + familyName[3] + familyName[2] + familyName.slice(4);
  const name = `${familyName.toUpperCase()}, ${givenName}`;
  const found = [
    `${familyName} ${givenName}`,
    `${slip} ${givenName}`,
    dateOfBirth.split('-').toReversed().join('/'),
    phone,
  ];
  return [{ typed: familyName[0], shows: ',' }, ...found.map((typed) => ({ typed, shows: name }))];
}

const install = (rig: Rig, book: Book) =>
  rig.withBrowser(profileOf(book), async (context) => {
    const [page] = context.pages();
    await signIn(rig, page, book);
    await upToDate(page);
    await page.evaluate(rig.inPageTools);
    assert.equal(await page.evaluate(() => tools.count('patients')), book.patients);
  });

async function search(page: Page, everyone: string, { typed, shows }: { typed: string; shows: string }) {
  const box = page.locator('main input[type=search]');
  await page.evaluate(startAt, 'input');
  await page.evaluate(watchFor, { selector: FOUND, text: `^(?!${everyone})` });
  await box.fill(typed);
  const took = await timeToPaint(page);
  assert.ok(
    (await page.locator('table[aria-label=Patients]').innerText()).includes(shows),
    `${typed} did not find ${shows}`,
  );
  await box.fill('');
  await page.locator(FOUND, { hasText: everyone }).waitFor();
  return took;
}

const visit = (rig: Rig, book: Book, round: number) =>
  rig.withBrowser(
    profileOf(book),
    async (context) => {
      const [page] = context.pages();
      const everyone = `${book.patients.toLocaleString('en-AU')} patients`;
      await page.addInitScript(watchFor, { selector: FOUND, text: everyone });
      await page.goto(`${rig.product}/nurse/patients`, { waitUntil: 'commit' });
      const start = await timeToPaint(page);
      const searches: number[] = [];
      for (const number of [101, 757, 1409])
        for (const one of searchesFor(number + round)) searches.push(await search(page, everyone, one));
      return { start, searches };
    },
    { offline: true },
  );

export const patientSearch: Case = {
  books: [BOOKS.fewPatients, BOOKS.manyPatients],
  async run(rig, rounds) {
    for (const book of patientSearch.books) await install(rig, book);
    const { measured, baseline } = await interleave(
      rounds,
      (round) => visit(rig, BOOKS.manyPatients, round),
      (round) => visit(rig, BOOKS.fewPatients, round),
    );
    const compare = (work: string, part: 'start' | 'searches', atMost?: number) => ({
      work: `${work}, 20,000 patients against 2,000`,
      unit: 'ms',
      measured: measured.flatMap((sample) => sample[part]),
      baseline: baseline.flatMap((sample) => sample[part]),
      atMost,
    });
    return [
      compare('Offline search, keystroke to paint', 'searches', 2),
      compare('Offline start on the patient list', 'start'),
    ];
  },
};
