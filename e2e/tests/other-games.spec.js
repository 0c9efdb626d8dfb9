// The four games besides Kalah, at the board.
import { expect, open, test } from "../support/fixtures.js";
import {
  board,
  button,
  expectPosition,
  pit,
  playablePits,
  playInstantly,
  positionOf,
  prefer,
  status,
  typeMoves,
} from "../support/play.js";
import { CIRCLE, LONG_AVALANCHE, REVERSED_ENDING, TWO_SEEDS } from "../support/positions.js";
import { arrowStops, marked, sense, stopClock } from "../support/senses.js";

const label = (page) => board(page).locator(".tag:not(.gain)");
const card = (page) => page.locator(".result-card");

/** The shortest of each in `engine/tests/vectors/other-games.txt`. */
const WHOLE_GAMES = [
  ["3/empty-capture", "31446261346534645", "0,0,0,0,0,0,24/0,0,0,0,0,0,12/-/empty-capture", "Fox wins"],
  ["3/avalanche", "134665332366342633356", "0,0,0,0,0,0,21/0,0,0,0,0,0,15/-/avalanche", "Fox wins"],
  ["4/oware", "552611144631455162665415", "0,0,0,0,0,0,8/0,0,0,0,0,0,40/-/oware", "Owl has over half"],
  ["4/mangala", "26511461214146562665", "0,0,0,0,0,0,22/0,0,0,0,0,0,26/-/mangala", "row is empty"],
];

for (const [start, moves, end, result] of WHOLE_GAMES) {
  test(`a whole game of ${start.slice(2)} is played by keys, and each move is told once`, async ({
    page,
  }) => {
    await playInstantly(page);
    const sensed = await sense(page);
    await open(page, `/friend?position=${start}`);
    await typeMoves(page, moves);
    await expectPosition(page, end);
    await expect(card(page)).toContainText(result);
    await expect(board(page).locator(".count:visible")).toHaveCount(2);
    expect((await sensed()).sentences).toHaveLength(moves.length);
  });
}

test("a preview marks Oware's run of captures, and says what Mangala gives away", async ({ page }) => {
  await open(page, "/friend?position=4,4,4,4,4,3,0/1,2,1,4,4,4,0/s/oware");
  await pit(page, "s6").hover();
  await expect(label(page)).toHaveText("Capture 7");
  expect(await marked(page, "taken")).toEqual(["n1", "n2", "n3"]);
  expect(await arrowStops(page)).toEqual(["n1", "n2", "n3"]);

  await open(page, `/friend?position=${REVERSED_ENDING}`);
  await pit(page, "s6").focus();
  await pit(page, "s6").hover();
  await expect(label(page)).toHaveText("Capture 2 · Ends the game · Give away 2");
  expect(await marked(page, "taken")).toEqual(["n1"]);
});

test("a pit that would leave the rival with no seeds says so, and is not played", async ({ page }) => {
  const position = "1,0,0,0,0,2,22/0,0,0,0,0,0,23/s/oware";
  await open(page, `/friend?position=${position}`);
  await expect(playablePits(page)).toHaveCount(1);
  await expect(pit(page, "s1")).toHaveAttribute("aria-description", /gives it seeds/);
  await page.keyboard.press("1");
  await expect(status(page)).toContainText("The other row is empty. Choose a pit that gives it seeds.");
  await expectPosition(page, position);
});

test("a repetition is warned of even with previews off, and is explained", async ({ page }) => {
  await prefer(page, { speed: "instant", preview: false });
  await open(page, `/friend?position=${TWO_SEEDS}`);
  await typeMoves(page, CIRCLE.slice(0, -1));
  await expect(status(page)).not.toContainText("Careful");
  await typeMoves(page, CIRCLE.slice(-1));
  const expectWarning = async () => {
    await expect(status(page)).toContainText("Pit 2. Careful! A marked pit brings back an earlier board");
    await expect(pit(page, "n5")).toHaveAttribute("aria-description", /^Repeats, and ends the game/);
    expect(await marked(page, "warned")).toEqual(["n5"]);
  };
  await expectWarning();
  await page.reload();
  await expectWarning();
  await button(page, "Undo").click();
  await expect.poll(() => marked(page, "warned")).toEqual([]);
  await typeMoves(page, CIRCLE.slice(-1));
  await expectWarning();
  await typeMoves(page, "5");
  await expect(status(page)).toContainText("The board has repeated");
  await expect(card(page)).toContainText("The board has repeated, so each side keeps its row.");
});

test("two hundred drops are one sentence, and a button skips them", async ({ page }) => {
  await stopClock(page);
  const sensed = await sense(page);
  await open(page, `/friend?position=${LONG_AVALANCHE}`);
  await expect(pit(page, "s1")).toBeEnabled();
  await expect(button(page, "Skip ahead")).toHaveCount(0);
  await page.keyboard.press("1");
  await page.clock.runFor(3000);
  expect(await positionOf(page)).toBe(LONG_AVALANCHE);
  await button(page, "Skip ahead").click();
  await expect(board(page)).not.toHaveAttribute("data-position", LONG_AVALANCHE);
  await expect(button(page, "Skip ahead")).toHaveCount(0);
  const { sentences, counts } = await sensed();
  expect(sentences).toEqual([
    expect.stringMatching(/^Pit 1, with 8 in it\. Fox picked up \d+ times[^.]*\.$/),
  ]);
  expect(counts.at(-1)).toBe((await positionOf(page)).split("/", 2).join());
});
