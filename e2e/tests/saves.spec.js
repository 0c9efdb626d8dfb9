// No game is lost: not to a reload, a new game, another tab, a new release or failing storage.
import { mancala } from "../support/command.js";
import { expect, open, test } from "../support/fixtures.js";
import { button, expectPosition, link, nextTurn, pit, playInstantly, sow, status } from "../support/play.js";
import { AFTER_PIT_1, AFTER_PIT_3, HEAP, LAST_CAPTURE, START } from "../support/positions.js";
import { plant, plantFixtures, savedGame, stored } from "../support/saves.js";
import { stopClock } from "../support/senses.js";
import { holdThinking } from "../support/thinking.js";

const entry = (page, name) => page.getByRole("link", { name });

test.describe("a game under way", () => {
  test.beforeEach(({ page }) => playInstantly(page));

  test("continues after a reload, from Home, and at its bare route", async ({ page }) => {
    await open(page, "/computer?level=medium&seeds=4");
    await sow(page, "s1");
    const { position } = await nextTurn(page);
    await page.reload();
    await expectPosition(page, position);
    await expect(status(page)).toContainText("Computer sowed");
    await open(page);
    await entry(page, "Computer · Medium").click();
    await expectPosition(page, position);
    await open(page, "/computer");
    await expectPosition(page, position);
    await button(page, "Undo").click();
    await expectPosition(page, START);
  });

  test("continues after a reload while the computer thinks", async ({ page }) => {
    const thinking = await holdThinking(page);
    await open(page, "/computer");
    await sow(page, "s1");
    await thinking.begun();
    await page.reload();
    await expectPosition(page, AFTER_PIT_1);
    await thinking.release();
    await expect(status(page)).toContainText("Your turn");
  });

  test("can be taken up again after a link has replaced it", async ({ page }) => {
    await open(page, "/friend?seeds=4");
    await sow(page, "s3");
    await open(page, "/friend?seeds=5");
    await expectPosition(page, "5,5,5,5,5,5,0/5,5,5,5,5,5,0/s");
    await sow(page, "s1");
    await link(page, "Home").click();
    await entry(page, /With a friend.*4 seeds/).click();
    await expectPosition(page, AFTER_PIT_3);
  });

  test("is followed by a second tab, which writes nothing stale over it", async ({ page, context }) => {
    await open(page, "/friend");
    const other = await context.newPage();
    await open(other, page.url());
    await sow(page, "s3");
    await expectPosition(other, AFTER_PIT_3);
    await sow(other, "s6");
    await expectPosition(page, await mancala("apply", START, "36"));
  });

  test("still shows its result after a reload, and is no longer offered", async ({ page }) => {
    await open(page, `/friend?position=${LAST_CAPTURE}`);
    await sow(page, "s1");
    await page.reload();
    await expect(status(page)).toContainText("South wins, 28 to 20");
    await link(page, "Home").click();
    await expect(entry(page, "Play with Friend")).toBeVisible();
    await expect(page.getByRole("heading", { name: "Continue" })).toHaveCount(0);
  });
});

test("a reload with seeds in the air continues after that sowing", async ({ page }) => {
  await stopClock(page);
  await open(page, `/friend?position=${HEAP}`);
  await page.keyboard.press("1");
  await page.clock.runFor(1000);
  await expectPosition(page, HEAP);
  await page.reload();
  await expectPosition(page, await mancala("apply", HEAP, "1"));
});

test("the first release's saves all open", async ({ page }) => {
  await plantFixtures(page, "games", "history", "progress", "rooms", "settings");
  await open(page);
  await expect(entry(page, "Play vs Computer")).toContainText("Hard · 5 seeds · it goes first");
  await expect(entry(page, /482\s913/)).toBeVisible();
  await expect(entry(page, "With a friend")).toContainText("3 seeds");
  await entry(page, /Computer · Medium.*with hints/).click();
  await expectPosition(page, "4,4,0,5,5,0,2/0,1,7,7,6,6,1/s");
  await expect(button(page, "Unmute")).toBeVisible();
  await open(page, "/history");
  await expect(entry(page, "Computer · Easy")).toContainText("You win, 20 to 16");
  await expect(entry(page, "Online · Ama")).toContainText("Ama resigned");
  await open(page, "/learn");
  await expect(entry(page, /, done$/)).toHaveCount(2);
  await open(page, "/puzzles");
  await expect(entry(page, "Next puzzle")).toContainText(/\b2 of \d+ solved/);
  expect(Object.keys(await stored(page)).join()).not.toContain("unreadable");
});

function fillStorage() {
  for (let size = 1 << 22, key = 0; size > 0;) {
    try {
      localStorage.setItem(`f${key++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test("when storage is full play goes on with a notice, and saving resumes once there is room", async ({
  page,
}) => {
  await playInstantly(page);
  await open(page, "/friend");
  await page.evaluate(fillStorage);
  // The last few bytes of room may hold a sowing or two.
  await sow(page, "s3", "s6", "n2", "n1", "s1", "n3");
  await expect(page.getByRole("alert")).toContainText("full or blocked");
  await button(page, "Dismiss").click();
  await page.evaluate(() => localStorage.removeItem("f0"));
  await sow(page, (await nextTurn(page)).pits[0]);
  expect((await savedGame(page)).moves).toMatch(/^362113\d$/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("when storage is blocked play goes on with a notice, and Home still offers the game", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await open(page, "/friend");
  await expect(page.getByRole("alert")).toContainText("full or blocked");
  await sow(page, "s3");
  await button(page, "Dismiss").click();
  await link(page, "Home").click();
  await entry(page, "With a friend").click();
  await expectPosition(page, AFTER_PIT_3);
});

const illegalGame = {
  id: "1",
  mode: "friend",
  side: "south",
  game: { start: START, moves: "33" },
  hinted: false,
  undone: false,
  played: 0,
};

for (const [fault, kind, text] of [
  ["is cut short", "games", '{"version":1,"data":[{"id":"00'],
  ["holds an illegal move", "games", JSON.stringify({ version: 1, data: [illegalGame] })],
  ["has a setting of the wrong kind", "settings", '{"version":1,"data":{"seeds":"many"}}'],
]) {
  test(`a save that ${fault} is kept aside with a notice, and play goes on`, async ({ page }) => {
    await plant(page, kind, text);
    await open(page, "/friend");
    await expect(page.getByRole("alert")).toContainText(`saved ${kind} could not be read`);
    await pit(page, "s3").click();
    await page.reload();
    await expectPosition(page, AFTER_PIT_3);
    await expect(page.getByRole("alert")).toHaveCount(0);
    const aside = Object.entries(await stored(page)).filter(([key]) => key.includes("unreadable"));
    expect(aside.map(([, kept]) => kept)).toEqual([text]);
  });
}

test("a save from a later release is left as it is", async ({ page }) => {
  const text = '{"version":99,"data":"of a shape yet to come"}';
  await playInstantly(page);
  await plant(page, "games", text);
  await open(page, "/friend");
  await expect(page.getByRole("alert")).toContainText("newer version");
  await sow(page, "s3");
  expect((await stored(page))["mancala.games"]).toBe(text);
});
