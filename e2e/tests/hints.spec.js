import { expect, open, test } from "../support/fixtures.js";
import { button, playInstantly, sow, status } from "../support/play.js";
import { CLOSE_FINISH, LAST_CAPTURE } from "../support/positions.js";
import { marked } from "../support/senses.js";
import { holdThinking } from "../support/thinking.js";

test.beforeEach(({ page }) => playInstantly(page));

test("a hint marks a pit until it is sown, with a reason and a proof", async ({ page }) => {
  await open(page, `/computer?position=${CLOSE_FINISH}`);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(
    "Pit 6. This pit starts 2 extra turns in a row. It can win the game.",
  );
  await expect(status(page).locator(".unseen").last()).toContainText("Pit 6.");
  await expect(button(page, "Proven")).toBeVisible();
  expect(await marked(page, "suggested")).toEqual(["s6"]);
  await sow(page, "s6");
  expect(await marked(page, "suggested")).toEqual([]);
});

test("a screen reader hears a top row’s hint by the pit’s place on the screen", async ({ page }) => {
  await open(page, "/friend?position=3,2,0,1,0,0,17/0,0,0,0,2,1,22/n");
  await page.keyboard.press("h");
  await expect(status(page)).toContainText("Pit 1. This pit starts");
  expect(await marked(page, "suggested")).toEqual(["n6"]);
});

test("a hint that is not proven is called an estimate", async ({ page }) => {
  await open(page, "/friend?seeds=6");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("It looks best.");
  await expect(button(page, "Best guess")).toBeVisible();
  await expect(button(page, "Proven")).toHaveCount(0);
});

test("a hint that comes after the player has sown is dropped", async ({ page }) => {
  const thinking = await holdThinking(page);
  await open(page, `/friend?position=${CLOSE_FINISH}`);
  await button(page, "Hint").click();
  await thinking.begun();
  await sow(page, "s6");
  await thinking.release();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Pit 5. This pit");
  await expect(status(page)).not.toContainText("Pit 6. This pit");
});

test("the history says which games had hints or undo", async ({ page }) => {
  await open(page, `/friend?position=${LAST_CAPTURE}`);
  await sow(page, "s1");
  await button(page, "Rematch").click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("This pit");
  await sow(page, "s6");
  await button(page, "Undo").click();
  await sow(page, "s1");
  await open(page, "/history");
  const games = page.getByRole("link", { name: "Fox and Owl" });
  await expect(games).toHaveCount(2);
  await expect(games.first()).toContainText("with hints · with undo");
  await expect(games.last()).not.toContainText(/hints|undo/);
});
