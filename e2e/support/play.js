// Plays on the board as a person would, through the hooks that the app promises to keep.
import { expect } from "@playwright/test";

/** @import { BrowserContext, Page } from "@playwright/test" */

/**
 * Gives a browser these settings, unless it has saved some of its own. Call it before the first visit.
 * @param {Page | BrowserContext} target
 * @param {Record<string, unknown>} settings
 */
export async function prefer(target, settings) {
  await target.addInitScript((data) => {
    if (!location.protocol.startsWith("http")) return;
    const key = "mancala.settings";
    if (localStorage.getItem(key) === null) localStorage.setItem(key, JSON.stringify({ version: 1, data }));
  }, settings);
}

/** @param {Page | BrowserContext} target */
export const playInstantly = (target) => prefer(target, { speed: "instant" });

/** @param {Page} page */
export const board = (page) => page.locator("[data-position]");

/** @param {Page} page */
export const status = (page) => page.locator("main [role=status]").first();

/**
 * @param {Page} page
 * @param {string} id From `s1` to `n6`.
 */
export const pit = (page, id) => page.locator(`[data-pit=${id}]`);

/** @param {Page} page */
export const playablePits = (page) => page.locator("[data-pit]:not([aria-disabled=true])");

/**
 * @param {Page} page
 * @param {string} name
 */
export const button = (page, name) => page.getByRole("button", { name, exact: true });

/**
 * @param {Page} page
 * @param {string} name
 */
export const link = (page, name) => page.getByRole("link", { name, exact: true });

/**
 * The position on show.
 * @param {Page} page
 */
export async function positionOf(page) {
  return (await board(page).getAttribute("data-position")) ?? "";
}

/**
 * @param {Page} page
 * @param {string | RegExp} position
 */
export function expectPosition(page, position) {
  return expect(board(page)).toHaveAttribute("data-position", position);
}

/** @param {string} position */
export const isOver = (position) => position.split("/")[2] === "-";

/**
 * The seeds in each store.
 * @param {string} position
 */
export function stores(position) {
  const [south, north] = position.split("/").map((row) => Number(row.split(",")[6]));
  return { south, north };
}

/**
 * Waits until a pit can be sown on this screen, or the game is over and there are none.
 * @param {Page} page
 * @returns {Promise<{ position: string, pits: string[] }>}
 */
export async function nextTurn(page) {
  const turn = await page.waitForFunction(() => {
    const position = document.querySelector("[data-position]")?.getAttribute("data-position") ?? "";
    const open = [...document.querySelectorAll("[data-pit]:not([aria-disabled=true])")];
    const pits = open.map((pit) => pit.getAttribute("data-pit") ?? "");
    return (pits.length > 0 || position.split("/")[2] === "-") && { position, pits };
  });
  return /** @type {{ position: string, pits: string[] }} */ (await turn.jsonValue());
}

/**
 * Clicks each pit once it can be played, and waits until its sowing has been shown.
 * @param {Page} page
 * @param {string[]} ids
 */
export async function sow(page, ...ids) {
  for (const id of ids) {
    await expect(pit(page, id)).not.toHaveAttribute("aria-disabled", "true");
    const before = await positionOf(page);
    await pit(page, id).click();
    await expect(board(page)).not.toHaveAttribute("data-position", before);
  }
}

/**
 * Plays moves in the notation by their keys, on a screen that has South at the bottom.
 * @param {Page} page
 * @param {string} moves
 */
export async function typeMoves(page, moves) {
  for (const move of moves) {
    const { position } = await nextTurn(page);
    await page.keyboard.press(position.split("/")[2] === "s" ? move : String(7 - Number(move)));
    await expect(board(page)).not.toHaveAttribute("data-position", position);
  }
}

/**
 * Makes every choice that falls to this screen, and returns the final position.
 * Online, run one for each player at the same time.
 * @param {Page} page
 * @param {(pits: string[], position: string) => string | Promise<string>} [choose]
 */
export async function playToEnd(page, choose = (pits) => pits[0]) {
  for (;;) {
    const { position, pits } = await nextTurn(page);
    if (isOver(position)) return position;
    await sow(page, await choose(pits, position));
  }
}
