// The mouse and the finger: one gesture is one sowing, and a preview comes before it.
import { expect, open, test } from "../support/fixtures.js";
import { board, button, expectPosition, pit, playInstantly, sow } from "../support/play.js";
import { AFTER_PIT_3, LAST_CAPTURE, START } from "../support/positions.js";
import { savedGame } from "../support/saves.js";
import { arrowStops, marked, stopClock } from "../support/senses.js";

/** Pit 6 laps the board, so it holds a seed again as its last one earns an extra turn. */
const REFILLS = "1,1,1,1,1,14,0/2,2,2,2,2,2,0/s";

const label = (page) => board(page).locator(".tag:not(.gain)");

test.beforeEach(({ page }) => playInstantly(page));

test("a double click is one sowing, even when the same pit could be sown again", async ({ page }) => {
  await open(page, `/friend?position=${REFILLS}`);
  await pit(page, "s6").dblclick();
  await expect(pit(page, "s6")).toBeEnabled();
  expect((await savedGame(page)).moves).toBe("6");
});

test("hovering previews the path and where it ends", async ({ page }) => {
  await open(page, "/friend");
  await pit(page, "s3").hover();
  await expect(label(page)).toHaveText("Go again");
  expect(await arrowStops(page)).toEqual(["s4", "s5", "s6", "own store"]);
  await pit(page, "s6").hover();
  await expect.poll(() => marked(page, "landing")).toEqual(["n3"]);
  await pit(page, "n1").hover();
  await expect(board(page).locator(".arrow")).toHaveCount(0);
  await expectPosition(page, START);
});

test("the keyboard's focus previews too, and a screen reader is told", async ({ page }) => {
  await open(page, `/friend?position=${LAST_CAPTURE}`);
  await pit(page, "s2").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(label(page)).toHaveText("Capture 5 · Ends the game");
  const spoken = "Capture 5 · Ends the game. Lands in Fox’s pit 2.";
  await expect(pit(page, "s1")).toHaveAttribute("aria-description", spoken);
  expect(await marked(page, "taken")).toEqual(["s2", "n5"]);
});

test("the preview can be switched off", async ({ page }) => {
  await open(page, "/friend");
  await button(page, "Settings").click();
  await page.getByLabel("Show where seeds will land").uncheck();
  await button(page, "Close").click();
  await pit(page, "s3").hover();
  await expect(pit(page, "s3")).not.toHaveAttribute("aria-description");
  await expect(label(page)).toHaveCount(0);
  await sow(page, "s3");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  test.beforeEach(({ page }) => stopClock(page));

  test("a double tap is one sowing, and a later tap is another", async ({ page }) => {
    await open(page, `/friend?position=${REFILLS}`);
    await pit(page, "s6").tap();
    await page.clock.runFor(100);
    await pit(page, "s6").tap();
    expect((await savedGame(page)).moves).toBe("6");
    await page.clock.runFor(1000);
    // The browser counts taps by its own clock, and starts again on another spot.
    await pit(page, "n6").tap({ force: true });
    await pit(page, "s6").tap();
    await expect.poll(async () => (await savedGame(page)).moves).toBe("66");
  });

  test("holding a pit previews it, and letting go does not sow", async ({ page, context }) => {
    await open(page, "/friend");
    const devtools = await context.newCDPSession(page);
    const { x, y, width, height } = await pit(page, "s6").boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect(async () => {
      await page.clock.runFor(600);
      expect(await marked(page, "landing")).toEqual(["n3"]);
    }).toPass();
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(board(page).locator(".arrow")).toHaveCount(0);
    await pit(page, "s3").tap();
    await expectPosition(page, AFTER_PIT_3);
  });
});
