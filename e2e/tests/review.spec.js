import { mancala, positionsAlong } from "../support/command.js";
import { expect, open, test } from "../support/fixtures.js";
import {
  button,
  expectPosition,
  link,
  nextTurn,
  playInstantly,
  playToEnd,
  sow,
  status,
} from "../support/play.js";
import { CLOSE_FINISH, SMALL_START, WHOLE_GAME, WHOLE_GAME_END } from "../support/positions.js";
import { savedGame } from "../support/saves.js";
import { holdThinking } from "../support/thinking.js";

const WHOLE = `/review?position=3&moves=${WHOLE_GAME}`;
const SLIP = `/review?position=${CLOSE_FINISH}&moves=5`;

const summary = (page) => page.locator(".summary");
const comment = (page) => page.locator(".comment");
const moves = (page) => page.getByRole("list", { name: "Moves" }).getByRole("button");
const graph = (page) => page.getByRole("img", { name: "Graph of who is winning" });

async function openAnalysed(page, route) {
  await open(page, route);
  await expect(summary(page)).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 90_000 });
}

test.beforeEach(({ page }) => playInstantly(page));

test("one tap from a result leads to the turning point, at a link that needs no save", async ({
  page,
  newDevice,
}) => {
  const headline = "You were winning until move 1. Pit 6 wins by 2.";
  await open(page, `/computer?level=master&position=${CLOSE_FINISH}`);
  await playToEnd(page);
  await link(page, "Review").click();
  await expect(summary(page)).toHaveText(headline);
  await button(page, "Share").click();
  const shared = page.getByRole("dialog").getByRole("textbox");
  const friend = await newDevice();
  await open(friend, await shared.inputValue());
  await expect(summary(friend)).toHaveText(headline);
});

test("buttons, arrow keys, the move list and the graph all step through the game", async ({ page }) => {
  const positions = [SMALL_START, ...(await positionsAlong("3", WHOLE_GAME))];
  await open(page, WHOLE);
  await expectPosition(page, SMALL_START);
  for (const [step, ply] of [
    [() => button(page, "Next move").click(), 1],
    [() => button(page, "Last move").click(), 22],
    [() => button(page, "Previous move").click(), 21],
    [() => button(page, "First move").click(), 0],
    [() => moves(page).nth(8).click(), 9],
    [() => page.keyboard.press("ArrowRight"), 10],
    [() => graph(page).locator("i").nth(15).click(), 15],
    [() => page.keyboard.press("ArrowLeft"), 14],
  ]) {
    await step();
    await expectPosition(page, positions[ply]);
    await expect(page.getByText(`Move ${ply} of 22`)).toBeVisible();
  }
  await expect(moves(page).nth(13)).toHaveAttribute("aria-current", "step");
  await page.keyboard.press("End");
  await expectPosition(page, WHOLE_GAME_END);
});

test("every sowing is graded as the command grades it, and the graph has its words", async ({ page }) => {
  await openAnalysed(page, WHOLE);
  const verdicts = (await mancala("review", "3", WHOLE_GAME)).split("\n").map((line) => JSON.parse(line));
  const grades = verdicts.map(
    ({ grade, grade_proven: proven }) =>
      new RegExp(`^${proven ? "" : "≈"}${grade.replace("forced", "only move")}`, "i"),
  );
  await expect(moves(page).locator("strong")).toHaveText(grades);
  await expect(graph(page)).toHaveAccessibleName(
    /From move 1 Rival leads \(proven\)\. From move 4 you lead \(proven\)\.$/,
  );
  await expect(graph(page).locator(".down")).toHaveCount(3);
  await expect(graph(page).locator(".estimate")).toHaveCount(0);
});

test("from North's seat the rows, the names and the pit numbers turn round", async ({ page }) => {
  await openAnalysed(page, `${SLIP}&side=north`);
  await expect(summary(page)).toHaveText("Rival was winning until move 1. Pit 1 wins by 2.");
  await expect(moves(page)).toContainText(["Rival · pit 2"]);
  await expect(button(page, "Try again")).toHaveCount(0);
});

test("what is only estimated says so, in words and in the graph", async ({ page }) => {
  await openAnalysed(page, "/review?position=6&moves=2");
  await expect(summary(page)).toContainText("Estimate:");
  await expect(comment(page)).toContainText("Estimate:");
  await expect(moves(page)).toContainText(["≈"]);
  await expect(graph(page)).toHaveAccessibleName(/\(estimate\)/);
  await expect(graph(page).locator(".estimate")).toHaveCount(2);
});

test("the better line is played out on the board, with a way back", async ({ page }) => {
  await openAnalysed(page, SLIP);
  const better = await mancala("apply", CLOSE_FINISH, "656");
  await button(page, "Show me").click();
  await expectPosition(page, better);
  await button(page, "Back to the game").click();
  await expectPosition(page, CLOSE_FINISH);
  await button(page, "Next move").click();
  await expect(comment(page)).toContainText("Mistake: pit 6 was better.");
  await button(page, "Better line").click();
  await expectPosition(page, better);
});

test("another move starts a side line, which is judged and can be played on", async ({ page }) => {
  await openAnalysed(page, SLIP);
  await sow(page, "s6");
  await expect(comment(page)).toHaveText("Off the game. Proven: with best play you win by 2.");
  await button(page, "Play on").click();
  await page.getByRole("radio", { name: "Hard" }).check();
  await button(page, "Play").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Computer · Hard");
  await expectPosition(page, await mancala("apply", CLOSE_FINISH, "6"));
  await sow(page, "s5", "s6");
  await expect(status(page)).toContainText("You win, 25 to 23");
});

test("playing on from the rival's turn lets the computer move first", async ({ page }) => {
  await open(page, "/review?position=3&moves=1");
  await button(page, "Last move").click();
  await button(page, "Play on").click();
  await button(page, "Play").click();
  await expect(status(page)).toContainText("Computer sowed");
  expect((await nextTurn(page)).position).toMatch(/s$/);
  expect((await savedGame(page)).start).toBe(await mancala("apply", "3", "1"));
});

test("Try again accepts every pit that keeps the result, and no other", async ({ page }) => {
  // North wins here with pit 3, 4 or 5, and played pit 2.
  const position = await mancala("apply", "3", "264");
  await openAnalysed(page, `/review?position=${position}&moves=2&side=north`);
  for (const [id, verdict] of [
    ["n1", "Not that one"],
    ["n3", "That’s it!"],
    ["n4", "That’s it!"],
    ["n5", "That’s it!"],
  ]) {
    await button(page, "Try again").click();
    await expect(page.getByText("You played pit 2 at move 1. Find a pit that wins.")).toBeVisible();
    await sow(page, id);
    await expect(status(page)).toContainText(verdict);
    await button(page, "Back to review").click();
  }
});

test("Try again goes through the player's mistakes in order", async ({ page }) => {
  await openAnalysed(page, `${WHOLE}&view=both`);
  await button(page, "Try again").click();
  await expect(page.getByText("South played pit 2 at move 1.")).toBeVisible();
  await button(page, "Next").click();
  await expect(page.getByText("North played pit 5 at move 4.")).toBeVisible();
  await expectPosition(page, await mancala("apply", "3", "264"));
  await expect(button(page, "Next")).toHaveCount(0);
});

test("the analysis shows its progress, and can be cancelled and resumed", async ({ page }) => {
  const thinking = await holdThinking(page);
  await open(page, SLIP);
  await thinking.begun();
  await expect(page.getByRole("progressbar", { name: "Analysis" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(summary(page)).toContainText("stopped");

  await thinking.release();
  // A side line's answer comes after any that the analysis still had coming.
  await sow(page, "s6");
  await expect(comment(page)).toContainText("Proven");
  await expect(moves(page).locator("strong")).toHaveText([""]);
  await button(page, "Resume").click();
  await expect(summary(page)).toContainText("You were winning");
});
