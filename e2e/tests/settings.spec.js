// Themes, the voice, and which settings a device is offered.
import { expect, open, test } from "../support/fixtures.js";
import { board, button, expectPosition, pit, prefer, sow } from "../support/play.js";
import { AFTER_PIT_1, LAST_CAPTURE } from "../support/positions.js";
import { giveVoices } from "../support/senses.js";

const [LIGHT, DARK, BLACK] = ["rgb(246, 236, 220)", "rgb(29, 21, 17)", "rgb(0, 0, 0)"];
const expectPage = (page, colour) => expect(page.locator("html")).toHaveCSS("background-color", colour);
const isPlain = (page) =>
  board(page)
    .locator(".wood")
    .evaluate((it) => getComputedStyle(it).backgroundImage === "none");

test("a chosen theme overrules the system's, in every tab and after a reload", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [other, page]) await open(tab, "/friend");
  await button(page, "Settings").click();
  await page.getByRole("radio", { name: "Dark" }).check();
  for (const tab of [page, other]) await expectPage(tab, DARK);
  await page.emulateMedia({ colorScheme: "dark", contrast: "more" });
  await page.getByRole("radio", { name: "Light" }).check();
  await page.reload();
  await expectPage(page, LIGHT);
  expect(await isPlain(page)).toBe(false);
});

test("a system that asks for more contrast gets the plain board, as soon as it asks", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open(page, "/friend");
  await expectPage(page, DARK);
  await page.emulateMedia({ contrast: "more" });
  await expectPage(page, BLACK);
  expect(await isPlain(page)).toBe(true);
});

/** How bright each spot of the screen is, from 0 to 255. */
async function brightness(page, spots) {
  const src = `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
  return page.evaluate(
    async ([src, spots]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return spots.map(([x, y]) => Math.max(...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)));
    },
    [src, spots],
  );
}

test("in a browser's forced dark mode, every seed and ring stays bright", async ({ page, context }) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  await open(page, "/friend?position=1,1,1,1,1,1,0/1,1,1,1,1,1,0/s");
  await expect(pit(page, "s1")).toBeEnabled();
  const spots = await page.locator(".seed, [aria-disabled=false] > .ring").evaluateAll((all) =>
    all.map((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return [it.matches(".ring") ? x + 2 : x + width / 2, y + height / 2];
    }),
  );
  expect(spots).toHaveLength(18);
  await expect.poll(async () => Math.min(...(await brightness(page, spots)))).toBeGreaterThan(160);
  // The page's own background shows that the browser really is forcing it.
  expect((await brightness(page, [[2, 300]]))[0]).toBeLessThan(80);
});

test("the voice counts the seeds as they drop and reads the result, until it is muted", async ({ page }) => {
  const spoken = await giveVoices(page);
  await open(page, "/friend?position=3,0,0,0,0,1,20/1,0,0,0,1,0,20/s");
  await button(page, "Settings").click();
  await page.getByRole("switch", { name: "Count and read aloud" }).check();
  await button(page, "Close").click();
  await sow(page, "s1");
  expect(await spoken()).toEqual([expect.stringContaining("Hello"), "1", "2", "3"]);

  await open(page, `/computer?position=${LAST_CAPTURE}`);
  for (const key of ["1", "Escape"]) await page.keyboard.press(key);
  await expect.poll(spoken).toContainEqual("You win, 28 to 20. Your best capture took 5 seeds at once.");
  const said = await spoken();
  for (const key of ["m", "u", "1", "Escape"]) await page.keyboard.press(key);
  await expect(button(page, "Rematch")).toBeVisible();
  expect(await spoken()).toEqual(said);
});

test("with no voice on the device, nothing is spoken and the settings say why", async ({ page }) => {
  const spoken = await giveVoices(page, [{ lang: "en-US", localService: false }]);
  await prefer(page, { voice: true, speed: "instant" });
  await open(page, "/friend");
  await page.keyboard.press("1");
  await expectPosition(page, AFTER_PIT_1);
  expect(await spoken()).toEqual([]);
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toContainText("This device has no voice");
});

test("a phone is offered no settings for keys, until a key is pressed on it", async ({ newDevice }) => {
  const page = await newDevice({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await open(page, "/friend");
  await button(page, "Settings").tap();
  await expect(page.getByRole("switch", { name: "Vibration" })).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText(/keys/i);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await button(page, "Settings").tap();
  await expect(page.getByRole("switch", { name: "Number and letter keys" })).toBeVisible();
});

test("a notice about one game leaves with it", async ({ newDevice, problems }) => {
  const page = await newDevice({ serviceWorkers: "block" });
  await page.context().route(/worker[\w-]*\.js$/, (route) => route.abort());
  await open(page, "/computer?first=computer");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(problems.splice(0).filter((problem) => !problem.includes("Failed to fetch"))).toEqual([]);
});
