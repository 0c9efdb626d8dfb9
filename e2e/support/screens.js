/** @import { Page } from "@playwright/test" */

/** Each screen, with the least that a pit's tap target may measure on it, each way. */
export const SCREENS = [
  { width: 320, height: 568, least: 44 },
  { width: 568, height: 320, least: 44 },
  { width: 360, height: 640, least: 52 },
  { width: 760, height: 360, least: 52 },
  { width: 390, height: 844, least: 56 },
  { width: 844, height: 390, least: 56 },
  { width: 1440, height: 900, least: 100 },
  { width: 1920, height: 1080, least: 130 },
];

/**
 * The narrowest width and the lowest height among the twelve tap targets.
 * @param {Page} page
 */
export function pitSize(page) {
  return page.locator("[data-pit]").evaluateAll((pits) => {
    const boxes = pits.map((pit) => pit.getBoundingClientRect());
    return {
      width: Math.min(...boxes.map(({ width }) => width)),
      height: Math.min(...boxes.map(({ height }) => height)),
    };
  });
}

/**
 * How far the page can scroll each way.
 * @param {Page} page
 */
export async function overflow(page) {
  await page.locator("main").waitFor();
  return page.evaluate(() => {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
    return { across: scrollWidth - clientWidth, down: scrollHeight - clientHeight };
  });
}
