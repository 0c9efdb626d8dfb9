import { expectFits } from "../support/fit.js";
import { expect, open, test } from "../support/fixtures.js";
import { button, expectPosition, link, playInstantly, sow, status } from "../support/play.js";
import { finishPuzzle } from "../support/puzzles.js";
import { marked } from "../support/senses.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const games = (page) => page.getByRole("navigation", { name: "Games" });

test.beforeEach(({ page }) => playInstantly(page));

test("the help leads to Oware's own page, its lessons and a first game", async ({ page }) => {
  await open(page, "/how-to-play");
  await games(page).getByRole("link", { name: "Oware" }).click();
  await expect(heading(page)).toHaveText("How to play Oware");
  await link(page, "Tips").click();
  await expect(page.getByRole("heading", { name: "Guard your 1s and 2s" })).toBeInViewport();
  await link(page, "Learn by playing").click();
  await link(page, "Lesson 9: The same board twice").click();
  await expect.poll(() => marked(page, "suggested")).toEqual(["s3"]);
  await sow(page, "s3");
  await expect(status(page)).toContainText("Well done!");
  await link(page, "Play a game").click();
  await expectPosition(page, "4,4,4,4,4,4,0/4,4,4,4,4,4,0/s/oware");

  await open(page, "/learn?rules=oware");
  await expect(page.getByRole("link", { name: /, done$/ })).toHaveCount(1);
  await games(page).getByRole("link", { name: "Kalah" }).click();
  await expect(page.getByRole("progressbar")).toHaveAccessibleName("0 of 10 done");
});

test("a puzzle of Mangala is solved, and counts for Mangala", async ({ page }) => {
  await open(page, "/puzzles?rules=mangala");
  await link(page, "Solve it").click();
  await expectPosition(page, /mangala$/);
  await finishPuzzle(page);
  await expect(status(page)).toContainText("That’s it!");
  await link(page, "All puzzles").click();
  await expect(page.getByText("1 of 60 solved")).toBeVisible();
});

test("a puzzle of Oware asks for a win in two moves, and refuses a slower one", async ({ page }) => {
  await open(page, "/puzzles?rules=oware");
  await link(page, "Solve it").click();
  await expect(page.getByText("Win in 2 moves.")).toBeVisible();
  await sow(page, "s2");
  await expect(page.getByText("That does not win in time.")).toBeVisible();
  await button(page, "Try again").click();
  await sow(page, "s1");
  await expect(page.getByText("Good move! Win in 1 move.")).toBeVisible();
  await sow(page, "s3");
  await expect(status(page)).toContainText("That’s it!");
});

test("a hint in Avalanche has a reason from that game", async ({ page }) => {
  await open(page, "/friend?position=7,0,2,0,0,0,15/7,0,0,2,0,0,15/s/avalanche");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(
    "Pit 1. This pit stores 2 seeds and goes again. It can win the game.",
  );
  await expect(button(page, "Proven")).toBeVisible();
});

test("a review of Oware finds a missed win, which is tried again and comes back", async ({ page }) => {
  const start = "1,0,1,1,0,0,21/0,0,0,0,0,1,23/s/oware";
  await open(page, `/review?position=${start}&moves=36`);
  await expect(heading(page)).toHaveText("Oware · Review");
  await expect(page.locator(".summary")).toHaveText("You missed a win at move 1.");
  await expect(status(page)).toContainText("This pit saves 1 seed from capture.");
  await expectFits(page);
  await button(page, "Better line").click();
  await expectPosition(page, "0,0,0,0,0,0,25/0,0,0,0,0,0,23/-/oware");
  await button(page, "Back to the game").click();
  await button(page, "Play on").click();
  await button(page, "Play").click();
  await expectPosition(page, start);

  await page.goBack();
  await button(page, "Try again").click();
  await sow(page, "s3");
  await expect(status(page)).toContainText("Not that one");
  await open(page, "/puzzles/mistakes");
  await expectPosition(page, start);
  await sow(page, "s1");
  await expect(status(page)).toContainText("That’s it!");
});
