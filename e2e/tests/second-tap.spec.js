// A second tap never lands on whatever the first one has just put under the finger.
import { open } from "../support/fixtures.js";
import { button, expectPosition, link, pit, playInstantly, sow, status } from "../support/play.js";
import { AFTER_PIT_3, LAST_CAPTURE, START } from "../support/positions.js";
import { enter, expect, note, startGame, stopTimers, test } from "../support/rooms.js";
import { plantFixtures, savedGame, stored } from "../support/saves.js";
import { marked } from "../support/senses.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const dialog = (page) => page.getByRole("dialog");

/** The page's clock stands still between these, however slow the machine is. */
const at = (page, ms) => page.clock.setFixedTime(Date.UTC(2027, 0, 1) + ms);

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps twice, 150 ms apart and a little askew, the second time once `changed` has appeared. */
async function tapTwice(page, control, changed) {
  const [x, y] = await middleOf(control);
  await at(page, 10_000);
  await page.touchscreen.tap(x, y);
  await expect(changed).toBeVisible();
  await at(page, 10_150);
  await page.touchscreen.tap(x + 5, y - 4);
  await at(page, 20_000);
}

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
test.beforeEach(async ({ page }) => {
  await playInstantly(page);
  await at(page, 0);
});

test("Rematch neither sows the pit under it nor presses Hint", async ({ page }) => {
  await open(page, `/friend?position=${LAST_CAPTURE}`);
  await sow(page, "s1");
  await expect(button(page, "Rematch")).toBeEnabled();
  await tapTwice(page, button(page, "Rematch"), button(page, "Hint"));
  await expect(status(page)).toHaveText("Fox’s turn");
  expect((await stored(page))["mancala.games"]).not.toContain("hinted");
});

test("a button that opens a dialog neither chooses in it nor shuts it", async ({ page }) => {
  await open(page);
  const before = await stored(page);
  await tapTwice(page, button(page, "Level"), dialog(page));
  await expect(dialog(page)).toBeVisible();
  expect(await stored(page)).toEqual(before);
  await open(page, "/friend");
  await tapTwice(page, button(page, "Settings"), dialog(page));
  await expect(dialog(page)).toBeVisible();
});

test("shutting a dialog does not sow the pit behind it", async ({ page }) => {
  await open(page, "/friend");
  await button(page, "Settings").tap();
  await expect(dialog(page)).toBeVisible();
  const behind = await middleOf(pit(page, "s3"));
  // Any dialog lies over the board, and this puts its Close just over a pit.
  await button(page, "Close").evaluate((close, [x, y]) => {
    Object.assign(close.style, { position: "fixed", left: `${x - 22}px`, top: `${y - 22}px` });
  }, behind);
  await tapTwice(page, button(page, "Close"), page.locator("main:not(:has(dialog[open]))"));
  await expectPosition(page, START);
  await pit(page, "n6").tap({ force: true });
  await pit(page, "s3").tap();
  await expectPosition(page, AFTER_PIT_3);
});

test("a lesson's Next skips no lesson", async ({ page }) => {
  await open(page, "/learn/1");
  await sow(page, "s1");
  await tapTwice(page, link(page, "Next"), link(page, "Skip"));
  await expect(heading(page)).toHaveText("Pass their store");
});

test("a puzzle's Try again does not give the answer away", async ({ page }) => {
  await open(page, "/puzzles/2");
  await sow(page, "s4");
  await tapTwice(page, button(page, "Try again"), page.getByText("Your turn", { exact: true }));
  expect(await marked(page, "suggested")).toEqual([]);
});

test("Remove neither removes another game nor brings its own back", async ({ page }) => {
  await plantFixtures(page, "games");
  await open(page, "/history");
  await tapTwice(page, button(page, "Remove").first(), button(page, "Bring back"));
  await expect(button(page, "Remove")).toHaveCount(1);
});

test("a button that stays where it is takes both taps", async ({ page }) => {
  await open(page, "/friend");
  await sow(page, "s3", "s6");
  await tapTwice(page, button(page, "Undo"), page.locator(`[data-position="${AFTER_PIT_3}"]`));
  await expectPosition(page, START);
});

test("Enter, pressed twice or held down, presses nothing that the focus is then moved to", async ({
  page,
}) => {
  await open(page, "/friend");
  await button(page, "Settings").focus();
  await page.keyboard.down("Enter");
  await expect(button(page, "Close")).toBeFocused();
  await page.keyboard.up("Enter");
  await page.keyboard.down("Enter");
  await at(page, 10_000);
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(dialog(page)).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(dialog(page)).toHaveCount(0);
  expect((await savedGame(page)).moves).toBe("");
});

test("a request for a seat takes no tap until it could have been seen", async ({ newPlayer, guest }) => {
  const [host, asker] = [await newPlayer("Ama", { hasTouch: true }), await newPlayer("Yaw")];
  await host.clock.install();
  await enter(asker, await startGame({ host, guest }));
  await guest.close();
  await expect(note(host)).toHaveText("Kofi is away");
  await stopTimers(host);
  await button(asker, "Ask for Kofi’s seat").click();
  await expect(async () => {
    await host.clock.runFor(10);
    await expect(dialog(host)).toBeVisible({ timeout: 100 });
  }).toPass();
  for (const name of ["Yes, let them in", "No"])
    await host.touchscreen.tap(...(await middleOf(button(host, name))));
  await host.touchscreen.tap(5, 5);
  for (const key of ["Enter", "Escape"]) await host.keyboard.press(key);
  await expect(dialog(host)).toBeVisible();
  await expect(note(asker)).toHaveText("Waiting for Ama to agree…");

  await host.clock.resume();
  await button(host, "Yes, let them in").click();
  await expect(note(asker)).toHaveText("Games: You 0, Ama 0");
});
