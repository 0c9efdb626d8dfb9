// Seeds in flight. The page's clock is stopped, and each test moves it on.
import { mancala } from "../support/command.js";
import { expect, open, test } from "../support/fixtures.js";
import {
  board,
  button,
  expectPosition,
  pit,
  playablePits,
  playToEnd,
  positionOf,
  prefer,
  status,
} from "../support/play.js";
import { AFTER_PIT_1, HEAP, LAST_CAPTURE, START } from "../support/positions.js";
import { savedGame } from "../support/saves.js";
import { marked, sense, setHidden, stopClock } from "../support/senses.js";

const STEP_MS = 100;

/** Moves the clock on until `reached`, and says how far that was. */
async function runUntil(page, reached) {
  let ms = 0;
  for (; !(await reached()); ms += STEP_MS) {
    expect(ms, "time on the page's clock").toBeLessThan(20_000);
    await page.clock.runFor(STEP_MS);
  }
  return ms;
}

const runToPosition = (page, position) => runUntil(page, async () => (await positionOf(page)) === position);

test("seeds travel one at a time, each keeping its look", async ({ page }) => {
  await stopClock(page);
  const sensed = await sense(page);
  await open(page, "/friend");
  await expect(pit(page, "s1")).toBeVisible();
  const seeds = await board(page)
    .locator(".seed")
    .first()
    .evaluateHandle((seed) => [...seed.parentElement.querySelectorAll(".seed")]);
  const look = (all) =>
    all.map((seed) => {
      const { background, borderRadius, width } = getComputedStyle(seed);
      return [background, borderRadius, width].join();
    });
  const looks = () => seeds.evaluate(look);
  const places = () => seeds.evaluate((all) => all.map((seed) => seed.style.transform));
  const [looksBefore, placesBefore] = [await looks(), await places()];
  expect(new Set(looksBefore).size).toBe(48);

  await page.keyboard.press("1");
  await expect(playablePits(page)).toHaveCount(0);
  await expectPosition(page, START);
  await runToPosition(page, AFTER_PIT_1);
  const southsRow = (await sensed()).counts.map((counts) => counts.slice(0, 11));
  expect(southsRow).toEqual([
    "4,4,4,4,4,4",
    "0,4,4,4,4,4",
    "0,5,4,4,4,4",
    "0,5,5,4,4,4",
    "0,5,5,5,4,4",
    "0,5,5,5,5,4",
  ]);
  expect(await looks()).toEqual(looksBefore);
  expect((await places()).filter((place, seed) => place !== placesBefore[seed])).toHaveLength(4);
});

test("a drop moves one seed and the hand, however many seeds the hand holds", async ({ page }) => {
  await stopClock(page);
  await open(page, `/friend?position=${HEAP}`);
  await page.keyboard.press("1");
  const held = board(page).locator(".handful .seed");
  await expect(held).toHaveCount(34);
  await runUntil(page, async () => (await held.count()) < 34);
  const moved = await board(page).evaluateHandle((board) => {
    const moved = new Set();
    const note = (changes) => changes.forEach(({ target }) => moved.add(target));
    const styles = { subtree: true, attributeFilter: ["style"] };
    new MutationObserver(note).observe(board.querySelector(".seeds"), styles);
    return moved;
  });
  const before = await held.count();
  await runUntil(page, async () => (await held.count()) <= before - 3);
  expect(await moved.evaluate((moved) => moved.size)).toBe(before - (await held.count()) + 1);
});

test("a capture and then the banking are each shown, before the result", async ({ page }) => {
  await stopClock(page);
  await open(page, `/friend?position=${LAST_CAPTURE}`);
  await page.keyboard.press("1");
  const gained = (text) => async () => (await board(page).locator(".gain").allTextContents()).includes(text);
  await runUntil(page, async () => (await marked(page, "taken")).includes("n5"));
  await expect(status(page)).toContainText("captured 5");
  await runUntil(page, gained("+5"));
  await runUntil(page, async () => (await marked(page, "taken")).includes("s6"));
  await expect(status(page)).not.toContainText("wins");
  await runUntil(page, gained("+3"));
  await runToPosition(page, "0,0,0,0,0,0,28/0,0,0,0,0,0,20/-");
  await expect(status(page)).toContainText("Fox wins");
});

test("each of the four speeds is quicker than the one before", async ({ page }) => {
  await stopClock(page);
  await open(page, "/friend");
  const times = [];
  for (const name of ["Slow", "Normal", "Fast", "Instant"]) {
    await button(page, "Settings").click();
    await runUntil(page, () => page.getByRole("dialog").isVisible());
    await page.getByRole("radio", { name }).check();
    await button(page, "Close").click();
    await page.keyboard.press("1");
    times.push(await runToPosition(page, AFTER_PIT_1));
    await page.keyboard.press("u");
    await expectPosition(page, START);
  }
  expect(times).toEqual([...new Set(times)].toSorted((one, other) => other - one));
  expect(times.at(-1)).toBe(0);
});

for (const [name, skip] of [
  ["a tap on the board", (page) => pit(page, "n2").click({ force: true })],
  ["Escape", (page) => page.keyboard.press("Escape")],
]) {
  test(`${name} skips to the end of a sowing, and sows nothing`, async ({ page }) => {
    await stopClock(page);
    await open(page, `/friend?position=${HEAP}`);
    await page.keyboard.press("1");
    await page.clock.runFor(500);
    await expectPosition(page, HEAP);
    await skip(page);
    await expectPosition(page, await mancala("apply", HEAP, "1"));
    await expect(status(page)).toContainText("Pit 1. Fox moved 34 seeds");
    expect((await savedGame(page)).moves).toBe("1");
  });
}

test("a hidden tab catches up without its timers, and every sowing is still told", async ({ page }) => {
  const sensed = await sense(page);
  await stopClock(page);
  await open(page, "/computer?level=hard");
  await page.keyboard.press("3");
  await page.keyboard.press("Escape");
  await page.keyboard.press("1");
  await setHidden(page, true);
  await expect(pit(page, "s2")).toBeEnabled();
  const { moves } = await savedGame(page);
  await expectPosition(page, await mancala("apply", START, moves));
  expect(moves.length).toBeGreaterThan(3);
  expect((await sensed()).sentences.filter((it) => it.startsWith("Pit"))).toHaveLength(moves.length);
});

test("with reduced motion nothing flies, and a game still reaches its result", async ({ page }) => {
  const sensed = await sense(page);
  await prefer(page, { speed: "fast" });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/computer?position=0,0,1,2,0,2,18/0,2,1,0,2,1,19/s");
  await playToEnd(page);
  await expect(button(page, "Rematch")).toBeVisible();
  const { counts, positions } = await sensed();
  expect(counts).toEqual(positions.map((position) => position.slice(0, -2).replace("/", ",")));
  await expect(board(page).locator(".seed").first()).toHaveCSS("transition-duration", /^0s/);
});
