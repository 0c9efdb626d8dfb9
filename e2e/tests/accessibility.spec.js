// axe-core on every page and dialog, in light and in dark.
import { expectAccessible } from "../support/axe.js";
import { expect, open, test } from "../support/fixtures.js";
import { button, pit, playInstantly, sow, status } from "../support/play.js";
import { CLOSE_FINISH, LAST_CAPTURE } from "../support/positions.js";
import { plant, plantFixtures } from "../support/saves.js";

async function expectAccessibleDialog(page, opener) {
  await button(page, opener).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test.beforeEach(({ page }) => playInstantly(page));

for (const route of ["/online", "/how-to-play", "/no/such/page", "/friend?seeds=9"]) {
  test(`axe finds nothing at ${route}`, async ({ page }) => {
    await open(page, route);
    await expectAccessible(page);
  });
}

test("axe finds nothing at Home, for a newcomer, or in its dialogs", async ({ page }) => {
  await open(page);
  await expectAccessible(page);
  for (const opener of ["Level", "Players"]) await expectAccessibleDialog(page, opener);
});

test("axe finds nothing in the lists of games, or in a notice", async ({ page }) => {
  await plantFixtures(page, "games", "history");
  await plant(page, "rooms", "damaged");
  await open(page);
  await expect(page.getByRole("alert")).toBeVisible();
  await expectAccessible(page);
  await open(page, "/history");
  await expectAccessible(page);
});

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1280, height: 720 },
]) {
  test(`axe finds nothing in a game or its result, ${viewport.width} px wide`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await open(page, `/computer?position=${LAST_CAPTURE}`);
    await pit(page, "s1").hover();
    await expectAccessible(page);
    await sow(page, "s1");
    await expectAccessible(page);
  });
}

test("axe finds nothing in a game's dialogs", async ({ page }) => {
  await open(page, "/computer");
  for (const opener of ["New game", "Settings"]) await expectAccessibleDialog(page, opener);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toBeVisible();
  await expectAccessible(page);
});

test("axe finds nothing in a review, its dialogs or Try again", async ({ page }) => {
  await open(page, `/review?position=${CLOSE_FINISH}&moves=56`);
  await expect(button(page, "Try again")).toBeVisible();
  await expectAccessible(page);
  for (const opener of ["Play on", "Share"]) await expectAccessibleDialog(page, opener);
  await button(page, "Try again").click();
  await expect(button(page, "Back to review")).toBeVisible();
  await expectAccessible(page);
});

test("axe finds nothing in the lessons or the puzzles", async ({ page }) => {
  await plantFixtures(page, "progress");
  await open(page, "/learn/3");
  await expectAccessible(page);
  await open(page, "/puzzles");
  await page.locator("summary").first().click();
  await expectAccessible(page);
  await open(page, "/puzzles/2");
  await sow(page, "s4");
  await expect(status(page)).toContainText("Not that one");
  await expectAccessible(page);
});
