import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { DESKTOP, TABLET } from './test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** The page and its dialogs, where they are wider than their room. A table may scroll inside its own card. */
const overflowing = () =>
  [document.documentElement, ...document.querySelectorAll('dialog[open], dialog[open] .overflow-y-auto')]
    .filter((element) => element.scrollWidth > element.clientWidth)
    .map((element) => `${element.tagName} is ${element.scrollWidth} px wide`);

/** Checks what is on screen with axe on a desktop and a tablet, and for sideways scrolling on a phone. */
export async function expectAccessible(page: Page, what: string) {
  const before = page.viewportSize() ?? TABLET.viewport;
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  await expect.soft(page.locator('h1'), `${what} has one h1`).toHaveCount(1);
  for (const { viewport } of [DESKTOP, TABLET]) {
    await page.setViewportSize(viewport);
    // A control that has been scrolled half under the header would count as too small.
    await page.evaluate(() => scrollTo(0, 0));
    // Colours are judged once they have stopped changing.
    await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .withTags(WCAG_22_AA)
      .analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
    expect.soft(found, `${what} at ${viewport.width} px`).toEqual([]);
  }
  await page.setViewportSize({ width: 390, height: 844 });
  expect.soft(await page.evaluate(overflowing), `${what} at 390 px`).toEqual([]);
  await page.setViewportSize(before);
}
