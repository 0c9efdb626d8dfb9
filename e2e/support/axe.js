import { expect } from "@playwright/test";
import axe from "axe-core";

/**
 * Runs axe-core on the page as it stands, in light and in dark.
 * @param {import("@playwright/test").Page} page
 */
export async function expectAccessible(page) {
  await expect(page.locator("main")).toBeVisible();
  // Evaluated, since the page's policy forbids a script tag.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme });
    // Colours are judged where they come to rest.
    await page.evaluate(() => {
      const ends = (/** @type {Animation} */ it) => it.effect?.getComputedTiming().endTime !== Infinity;
      for (const animation of document.getAnimations().filter(ends)) animation.finish();
    });
    /** @type {axe.Result[]} */
    const violations = await page.evaluate(
      `axe.run({ resultTypes: ["violations"], preload: false }).then((found) => found.violations)`,
    );
    const faults = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
    expect.soft(faults, `axe in ${colorScheme} at ${page.url()}`).toEqual([]);
  }
}
