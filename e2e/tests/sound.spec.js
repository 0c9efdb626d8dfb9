// Sound and vibration, counted where the page asks the browser for them.
import { expect, open, test } from "../support/fixtures.js";
import { button, expectPosition, nextTurn, pit, playInstantly, sow } from "../support/play.js";
import { START } from "../support/positions.js";
import { sense, setHidden, stopClock } from "../support/senses.js";

/** Audio starts some time after the first gesture, so this sows and takes back until it has. */
async function sowUntilHeard(page, sensed) {
  await expect(async () => {
    const before = (await sensed()).tones;
    for (const key of ["1", "u"]) await page.keyboard.press(key);
    expect((await sensed()).tones).toBeGreaterThan(before);
  }).toPass({ timeout: 20_000 });
  await expectPosition(page, START);
}

test("a sowing makes sound, until a mute that is remembered", async ({ page }) => {
  const sensed = await sense(page);
  await playInstantly(page);
  await open(page, "/friend");
  await sowUntilHeard(page, sensed);

  await button(page, "Mute").click();
  const { tones } = await sensed();
  await sow(page, "s3");
  expect((await sensed()).tones).toBe(tones);

  await open(page, "/friend?seeds=4");
  await expect(button(page, "Unmute")).toBeVisible();
  await page.keyboard.press("m");
  await expect(button(page, "Mute")).toBeVisible();
  await sowUntilHeard(page, sensed);
});

test("a hidden tab is silent, and plays no backlog on return", async ({ page }) => {
  const sensed = await sense(page);
  await stopClock(page);
  await open(page, "/computer");
  await sowUntilHeard(page, sensed);
  await page.keyboard.press("1");
  await setHidden(page, true);
  const { tones, vibrations } = await sensed();
  await expect(pit(page, "s2")).toBeEnabled();
  await setHidden(page, false);
  await page.clock.runFor(10_000);
  expect(await sensed()).toMatchObject({ tones, vibrations });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a sowing vibrates, unless that is switched off", async ({ page }) => {
    const sensed = await sense(page);
    await playInstantly(page);
    await open(page, "/friend");
    await sow(page, "s3");
    const { vibrations } = await sensed();
    expect(vibrations).toBeGreaterThan(0);
    await button(page, "Settings").tap();
    await page.getByLabel("Vibration").uncheck();
    await button(page, "Close").tap();
    await sow(page, (await nextTurn(page)).pits[0]);
    expect((await sensed()).vibrations).toBe(vibrations);
  });
});
