import { mancala } from "../support/command.js";
import { expect, open, test } from "../support/fixtures.js";
import { button, expectPosition, link, playInstantly, positionOf, sow, status } from "../support/play.js";
import { marked, sense } from "../support/senses.js";

/** A puzzle keeps its number in every release. Pit 1 alone wins this one. */
const SECOND = "4,1,1,4,0,0,19/5,4,1,0,1,0,8/s";

test.beforeEach(({ page }) => playInstantly(page));

test("a wrong try is refuted on the board, and the right one is saved", async ({ page }) => {
  const sensed = await sense(page);
  await open(page, "/puzzles/2");
  await expectPosition(page, SECOND);
  await sow(page, "s4");
  await expect(status(page)).toContainText("Not that one");
  await expect(page.getByText(/That lets it slip\. Proven/)).toBeVisible();
  await expect(status(page)).toContainText("Computer sowed");
  await expect.poll(async () => (await sensed()).positions.length).toBeGreaterThan(2);
  expect((await sensed()).positions[1]).toBe(await mancala("apply", SECOND, "4"));

  await button(page, "Try again").click();
  await expectPosition(page, SECOND);
  await sow(page, "s1");
  await expect(status(page)).toContainText("That’s it!");
  await expect(page.getByText(/Pit 1 captures \d+ seeds\. Proven/)).toBeVisible();

  await open(page, "/puzzles");
  await expect(page.getByRole("link", { name: "Next puzzle" })).toContainText(/\b1 of \d+ solved/);
  await page.locator("summary", { hasText: "Capture" }).click();
  await expect(link(page, "Puzzle 2, solved")).toBeVisible();
});

test("giving up shows the answer, and solves nothing", async ({ page }) => {
  await open(page, "/puzzles/2");
  await button(page, "Show me").click();
  await expect(status(page)).toContainText("Pit 1 captures");
  expect(await marked(page, "suggested")).toEqual(["s1"]);
  await link(page, "All puzzles").click();
  await expect(page.getByRole("link", { name: "Next puzzle" })).toContainText(/\b0 of \d+ solved/);
});

test("the daily puzzle is the same the world over, and changes with the day", async ({ newDevice }) => {
  async function dailyAt(time, timezoneId) {
    const page = await newDevice({ timezoneId });
    await page.clock.setFixedTime(time);
    await open(page, "/puzzles/daily");
    return positionOf(page);
  }
  const today = await dailyAt("2027-03-01T01:00:00Z", "America/Lima");
  expect(await dailyAt("2027-03-01T23:00:00Z", "Asia/Tokyo")).toBe(today);
  expect(await dailyAt("2027-03-02T01:00:00Z", "America/Lima")).not.toBe(today);
});

test("solving the daily puzzle marks it as solved", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-01T12:00:00Z");
  await open(page, "/puzzles");
  const daily = page.getByRole("link", { name: "Today’s puzzle" });
  await daily.click();
  const [, best] = (await mancala("solve", await positionOf(page), "--memory", "64")).split(" ");
  await sow(page, `s${best}`);
  await expect(status(page)).toContainText("That’s it!");
  await link(page, "All puzzles").click();
  await expect(daily).toContainText("solved");
});
