// The board on every size and kind of screen.
import { expect, open, test } from "../support/fixtures.js";
import { board, button, pit, playInstantly, sow, status } from "../support/play.js";
import { HEAP, LAST_CAPTURE } from "../support/positions.js";
import { overflow, pitSize, SCREENS } from "../support/screens.js";

const NO_SCROLLING = { across: 0, down: 0 };

/** Which of `these` overlap any of `those`, by their text or name. */
function overlapping(page, these, those) {
  return page.evaluate(
    ([these, those]) => {
      const boxOf = (element) => {
        if (!element.matches(".count")) return element.getBoundingClientRect();
        const numeral = new Range();
        numeral.selectNodeContents(element);
        return numeral.getBoundingClientRect();
      };
      const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      const others = [...document.querySelectorAll(those)];
      return [...document.querySelectorAll(these)]
        .filter((one) => others.some((other) => other !== one && meet(boxOf(one), boxOf(other))))
        .map((element) => element.ariaLabel ?? element.textContent);
    },
    [these, those],
  );
}

test.beforeEach(({ page }) => playInstantly(page));

for (const { width, height, least } of SCREENS) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });

    test(`the game fits, with pits of ${least} px and a heap's count in the clear`, async ({ page }) => {
      await open(page, `/computer?position=${HEAP}`);
      await expect(pit(page, "s1")).toBeInViewport({ ratio: 1 });
      const size = await pitSize(page);
      expect(Math.min(size.width, size.height)).toBeGreaterThanOrEqual(least);
      expect(await overflow(page)).toEqual(NO_SCROLLING);
      expect(await overlapping(page, "[data-pit]", "[data-pit]")).toEqual([]);

      await expect(board(page).locator(".seed")).toHaveCount(72);
      const heap = board(page).locator(".count", { hasText: "34" });
      await expect(heap).toBeInViewport({ ratio: 1 });
      const fontSize = await heap.evaluate((count) => parseFloat(getComputedStyle(count).fontSize));
      expect(fontSize).toBeGreaterThanOrEqual(13);
      expect(await overlapping(page, ".count", ".count, .seed")).toEqual([]);
    });

    test("the result leaves the final position in view", async ({ page }) => {
      await open(page, `/computer?position=${LAST_CAPTURE}`);
      await sow(page, "s1");
      for (const part of [board(page), status(page), button(page, "Rematch"), button(page, "New game")]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      expect(await overlapping(page, ".status, .actions .button, dialog[open]", ".pits > *")).toEqual([]);
      expect(await overflow(page)).toEqual(NO_SCROLLING);
    });
  });
}

test("the board follows a phone that is turned in mid-game", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, "/friend");
  await sow(page, "s3");
  await expect(board(page)).toHaveClass(/upright/);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(board(page)).not.toHaveClass(/upright/);
  await sow(page, "s6");
  expect(await overflow(page)).toEqual(NO_SCROLLING);
});

const PAGES = [
  "/",
  "/online",
  "/how-to-play",
  "/history",
  "/learn",
  "/puzzles",
  "/puzzles/1",
  "/review?moves=36",
];

for (const [name, options] of [
  ["on the narrowest phone", { viewport: { width: 320, height: 568 } }],
  // Zoom halves the CSS pixels in a 1280×720 window, and doubles their size.
  ["at 200% zoom", { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 }],
]) {
  test.describe(name, () => {
    test.use(options);

    test("a game can be set up and played, and no page scrolls sideways", async ({ page }) => {
      await open(page);
      await button(page, "Level").click();
      await button(page, "Play").click();
      await sow(page, "s3");
      expect(await overflow(page)).toEqual(NO_SCROLLING);
      for (const route of PAGES) {
        await open(page, route);
        expect.soft((await overflow(page)).across, route).toBe(0);
      }
    });
  });
}

test("in forced colours, hollows, seeds and the pits that can be played all stand out", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await open(page, "/friend");
  await sow(page, "s3");
  const styleOf = (selector, property, pseudo) =>
    page
      .locator(selector)
      .first()
      .evaluate(
        (element, [property, pseudo]) => getComputedStyle(element, pseudo)[property],
        [property, pseudo],
      );
  const ground = await styleOf(".hollow", "backgroundColor");
  for (const [selector, property, pseudo] of [
    [".hollow", "borderTopColor"],
    [".count", "color"],
    [".seed", "backgroundColor"],
    ["[data-pit=s1] .ring", "borderTopColor"],
  ]) {
    expect([ground, "rgba(0, 0, 0, 0)"], selector).not.toContain(await styleOf(selector, property, pseudo));
  }
  await expect(pit(page, "s1").locator(".ring")).toHaveCSS("border-top-style", "solid");
  await expect(pit(page, "n1").locator(".ring")).toHaveCSS("border-top-style", "none");
});
