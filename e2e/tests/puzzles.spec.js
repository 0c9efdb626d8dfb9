import { mancala } from "../support/command.js";
import { expectFits } from "../support/fit.js";
import { expect, open, test } from "../support/fixtures.js";
import { button, expectPosition, link, playInstantly, positionOf, sow, status } from "../support/play.js";
import { CLOSE_FINISH } from "../support/positions.js";
import { finishPuzzle } from "../support/puzzles.js";
import { marked, sense } from "../support/senses.js";

/** A puzzle keeps its id in every release. Pit 1 alone wins this one. */
const SECOND = "4,1,1,4,0,0,19/5,4,1,0,1,0,8/s";

const note = (page) => page.locator(".top-bar-title p");
const shelf = (page, name) => page.locator("section", { has: page.getByRole("heading", { name }) });
const daily = (page) => shelf(page, "Today’s puzzle");

test.beforeEach(({ context }) => playInstantly(context));

test("a wrong try is refuted on the board, and the right one is saved", async ({ page }) => {
  const sensed = await sense(page);
  await open(page, "/puzzles/2");
  await expectPosition(page, SECOND);
  await expect(note(page)).toHaveText("Easy · 1 of 20");
  await sow(page, "s4");
  await expect(status(page)).toContainText("Not that one");
  await expect(page.getByText("That only gets a draw. Try another pit.")).toBeVisible();
  await expect.poll(async () => (await sensed()).positions.length).toBeGreaterThan(2);
  expect((await sensed()).positions[1]).toBe(await mancala("apply", SECOND, "4"));
  await expectFits(page);

  await button(page, "Try again").click();
  await expectPosition(page, SECOND);
  await finishPuzzle(page);
  await expect(status(page)).toContainText("That’s it!");
  await expect(page.getByText(/You captured \d+ seeds!/)).toBeVisible();

  await open(page, "/puzzles");
  await shelf(page, "Captures").getByText("1 of 20 solved").click();
  await link(page, "Puzzle 1, solved").click();
  await expectPosition(page, SECOND);
  await expect(note(page)).toContainText("Solved");
});

test("a chain is solved only once it is played out", async ({ page }) => {
  await open(page, "/puzzles/1");
  await sow(page, "s6");
  await expect(page.getByText("Good move! Keep going.")).toBeVisible();
  await expect(note(page)).not.toContainText("Solved");
  await expect(button(page, "Replay")).toBeEnabled();
  expect(await finishPuzzle(page)).toBeGreaterThan(0);
  await expect(note(page)).toContainText("Solved");
});

test("Show me solves nothing, even after a reload or in another tab", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, "/puzzles/2");
  await open(page, "/puzzles/2");
  await button(page, "Show me").click();
  await expect.poll(() => marked(page, "suggested")).toEqual(["s1"]);
  await expect(status(page)).toContainText("Pit 1.");
  await finishPuzzle(page);
  await page.reload();
  for (const tab of [page, other]) {
    await finishPuzzle(tab);
    await expect(tab.getByText("You have seen the answer.")).toBeVisible();
  }
  await link(page, "All puzzles").click();
  await expect(page.getByText("0 of 20 solved")).toHaveCount(12);
});

test("the daily puzzle is the same for everyone on a date, and turns at local midnight", async ({
  newDevice,
}) => {
  async function dailyAt(time, timezoneId) {
    const page = await newDevice({ timezoneId });
    await page.clock.setFixedTime(time);
    await open(page, "/puzzles/daily");
    await expect(note(page)).toContainText("2027");
    return [await positionOf(page), await note(page).textContent()];
  }
  const today = await dailyAt("2027-03-01T23:59:00-08:00", "America/Los_Angeles");
  expect(await dailyAt("2027-03-01T00:01:00+14:00", "Pacific/Kiritimati")).toEqual(today);
  const [tomorrow] = await dailyAt("2027-03-02T00:01:00-08:00", "America/Los_Angeles");
  expect(tomorrow).not.toBe(today[0]);
});

test("a daily puzzle counts for its own day, and makes a streak to share", async ({ newDevice }) => {
  const page = await newDevice({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });
  await playInstantly(page);
  await page.clock.install({ time: "2027-03-01T23:30:00Z" });
  await open(page, "/puzzles/daily");
  await expect(note(page)).toContainText("2027");
  await page.clock.fastForward("01:00:00");
  await finishPuzzle(page);
  await button(page, "New puzzle").click();
  await expect(note(page)).not.toContainText("Solved");
  await finishPuzzle(page);

  await button(page, "Share").click();
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    expect.stringMatching(/^Mancala puzzle, .*\b2\b.* 2027$/),
    "🟢 Solved in 1 try",
    "🔥 2 days in a row",
    page.url(),
  ]);
  await button(page, "Close").click();

  await link(page, "All puzzles").click();
  await expect(daily(page)).toContainText("Solved!");
  await expect(page.getByText("0 of 20 solved")).toHaveCount(12);
  await page.clock.fastForward("24:00:00");
  await expect(daily(page)).not.toContainText("Solved!");
  await expect(daily(page)).toContainText("2 days in a row");

  await link(page, "Solve it").click();
  await button(page, "Show me").click();
  await button(page, "Keep trying").click();
  await link(page, "All puzzles").click();
  await expect(link(page, "Solve it")).toBeVisible();
  await page.clock.fastForward("24:00:00");
  await expect(daily(page)).toContainText("Start a streak");

  await link(page, "Solve it").click();
  await button(page, "Show me").click();
  await open(page);
  await expect(page.getByRole("link", { name: "Daily puzzle" })).toContainText("A new one tomorrow");
});

test("a mistake from a review comes back until it is solved, and then stays away", async ({ page }) => {
  const chances = page.getByRole("link", { name: "Second chances" });
  async function review() {
    await open(page, `/review?position=${CLOSE_FINISH}&moves=5`);
    await expect(button(page, "Try again")).toBeVisible();
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    // The review has just shown the answer, so finding it here puts nothing right.
    await button(page, "Try again").click();
    await finishPuzzle(page);
    await open(page, "/puzzles");
  }
  await review();
  await expect(chances).toContainText("1 move from your own games");
  await chances.click();
  await expectPosition(page, CLOSE_FINISH);
  await finishPuzzle(page);
  await review();
  await chances.click();
  await expect(page.getByText("Nothing to put right")).toBeVisible();
});
