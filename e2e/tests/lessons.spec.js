import { expect, open, test } from "../support/fixtures.js";
import { button, expectPosition, link, playInstantly, positionOf, sow, status } from "../support/play.js";
import { marked } from "../support/senses.js";

/** Each lesson's title, the pits that solve it, and the link that leads on. */
const LESSONS = [
  ["Sow", ["s2"], "Next"],
  ["Pass their store", ["s6"], "Next"],
  ["Go again", ["s4"], "Next"],
  ["Capture", ["s2"], "Next"],
  ["End the game", ["s6"], "Next: tips"],
  ["Chain extra turns", ["s6", "s5", "s6", "s4", "s6"], "Next"],
  ["Set a trap", ["s3", "s1"], "Next"],
  ["Answer a trap", ["s6"], "Next"],
  ["Hoard", ["s2"], "Next"],
  ["Count, then finish", ["s6", "s5", "s6"], "Play a game"],
];

const welcome = (page) => page.getByRole("link", { name: "New to Mancala?" });
const done = (page) => page.getByRole("link", { name: /, done$/ });

test.beforeEach(({ page }) => playInstantly(page));

test("a newcomer goes from Home through every lesson to a first game", async ({ page }) => {
  await open(page);
  await welcome(page).click();
  for (const [title, pits, onwards] of LESSONS) {
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await sow(page, ...pits);
    await expect(status(page)).toContainText(/Well done!|You win/);
    await link(page, onwards).click();
  }
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Computer · Easy");

  await open(page);
  await expect(welcome(page)).toHaveCount(0);
  await link(page, "Lessons").click();
  await expect(done(page)).toHaveCount(LESSONS.length);
});

test("a miss gets a nudge, and a second one points the way", async ({ page }) => {
  await open(page, "/learn/3");
  const start = await positionOf(page);
  for (const [wrong, pointedAt] of [
    ["s1", []],
    ["s2", ["s4"]],
  ]) {
    await sow(page, wrong);
    await expect(status(page)).toContainText("Not quite");
    await expect(page.getByText("Count the steps from each pit")).toBeVisible();
    await button(page, "Try again").click();
    await expectPosition(page, start);
    expect(await marked(page, "suggested")).toEqual(pointedAt);
  }
});

test("a lesson can be skipped, and does not count as done", async ({ page }) => {
  await open(page, "/learn");
  await link(page, "Skip").click();
  await expect(page.getByText("Lesson 2 of 10")).toBeVisible();
  await expect(done(page)).toHaveCount(0);
});
