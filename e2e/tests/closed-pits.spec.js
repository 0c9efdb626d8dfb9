// Everywhere, a pit that cannot be played changes nothing, and the status says why.
import { open } from "../support/fixtures.js";
import { button, expectPosition, pit, playInstantly, positionOf, sow, status } from "../support/play.js";
import { CLOSE_FINISH, HEAP, LAST_CAPTURE } from "../support/positions.js";
import { enter, expect, startGame, test } from "../support/rooms.js";
import { savedGame, stored } from "../support/saves.js";
import { stopClock } from "../support/senses.js";

async function expectRefused(page, act, why) {
  const before = [await positionOf(page), await stored(page), await page.locator(".headline").textContent()];
  await act();
  await expect(status(page).locator(".happened p").last()).toContainText(why);
  const after = [await positionOf(page), await stored(page), await page.locator(".headline").textContent()];
  expect(after).toEqual(before);
}

const key = (page, name) => () => page.keyboard.press(name);

for (const [place, route, empty] of [
  ["a puzzle", "/puzzles/45", "1"],
  ["a lesson", "/learn/4", "5"],
  ["a review", `/review?position=${CLOSE_FINISH}&moves=5`, "1"],
  ["a game against the computer", `/computer?position=${CLOSE_FINISH}`, "2"],
]) {
  test(`an empty pit in ${place}, by its key, by Enter and by a click`, async ({ page }) => {
    await open(page, route);
    // A review says something new when its analysis ends.
    if (place === "a review") await expect(button(page, "Try again")).toBeVisible();
    await expectRefused(page, key(page, empty), "That pit is empty");
    await expectRefused(page, key(page, "7"), "The keys 1 to 6");
    await expectRefused(page, () => pit(page, `s${empty}`).press("Enter"), "That pit is empty");
    await expectRefused(page, () => pit(page, "n1").click({ force: true }), "the other side");
  });
}

test("an empty pit in Try again, and any pit once it has had its answer", async ({ page }) => {
  await playInstantly(page);
  await open(page, `/review?position=${CLOSE_FINISH}&moves=5`);
  await button(page, "Try again").click();
  await expect(button(page, "Back to review")).toBeVisible();
  await expectRefused(page, key(page, "1"), "That pit is empty");
  await sow(page, "s6");
  await expect(status(page)).not.toContainText("is empty");
  await expectRefused(page, key(page, "5"), "You’ve made your move");
});

test("a pit of the top row goes by its number on the screen, and a finished game says so", async ({
  page,
}) => {
  await playInstantly(page);
  await open(page, "/friend?position=1,1,1,1,1,1,0/1,1,1,1,0,1,0/n");
  await expectRefused(page, key(page, "2"), "That pit is empty");
  await open(page, `/friend?position=${LAST_CAPTURE}`);
  await sow(page, "s1");
  await expectRefused(page, key(page, "1"), "The game is over");
});

test("a key while seeds are in the air", async ({ page }) => {
  await stopClock(page);
  await open(page, `/friend?position=${HEAP}`);
  await page.keyboard.press("1");
  await expectRefused(page, key(page, "2"), "Wait for the seeds to land");
  await page.keyboard.press("Escape");
  await expect(status(page)).not.toContainText("Wait");
  expect((await savedGame(page)).moves).toBe("1");
});

test("a key out of turn in a room, and a watcher's", async ({ host, guest, newPlayer }) => {
  const watcher = await newPlayer("Esi");
  await enter(watcher, await startGame({ host, guest }));
  await expectRefused(guest, key(guest, "1"), "It’s not your turn");
  await expectRefused(watcher, key(watcher, "1"), "You’re watching");
  await sow(host, "s1");
  await expectPosition(guest, await positionOf(host));
  await expect(status(guest)).not.toContainText("It’s not your turn");
});
