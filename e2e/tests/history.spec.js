import { readFile } from "node:fs/promises";
import { expect, open, test } from "../support/fixtures.js";
import { button, expectPosition, playInstantly, sow } from "../support/play.js";
import { LAST_CAPTURE, SMALL_START } from "../support/positions.js";
import { fixture, plantFixtures, stored } from "../support/saves.js";

const games = (page) => page.locator('a[href^="review"]');
const tally = (page, level) => page.getByRole("row", { name: level }).getByRole("cell");

function importFile(page, content) {
  const file = { name: "history.json", mimeType: "application/json", buffer: Buffer.from(content) };
  return page.getByLabel("Import").setInputFiles(file);
}

test("finished games are listed with a record against each level, and lead to their reviews", async ({
  page,
}) => {
  await plantFixtures(page, "history");
  await open(page, "/history");
  await expect(tally(page, "Easy")).toHaveText(["1", "0", "0"]);
  await expect(tally(page, "Master")).toHaveText(["0", "0", "0"]);
  await expect(games(page)).toContainText(["Computer · Easy", "Online · Ama"]);
  await games(page).first().click();
  await expectPosition(page, SMALL_START);
  await expect(page.getByText("Move 0 of 22")).toBeVisible();
});

test("an export moves to another device, where importing it twice makes no duplicates", async ({
  page,
  newDevice,
}) => {
  await plantFixtures(page, "history");
  await open(page, "/history");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(download.suggestedFilename()).toBe("mancala-history.json");
  const file = await readFile(await download.path());

  const other = await newDevice();
  await playInstantly(other);
  await open(other, `/friend?position=${LAST_CAPTURE}`);
  await sow(other, "s1");
  await open(other, "/history");
  await importFile(other, file);
  await expect(other.getByRole("status")).toHaveText("Imported 2 games. Already here: 0.");
  await importFile(other, file);
  await expect(other.getByRole("status")).toHaveText("Imported 0 games. Already here: 2.");
  await other.reload();
  await expect(games(other)).toHaveCount(3);
  await expect(tally(other, "Easy")).toHaveText(["1", "0", "0"]);
});

test("a bad file gets an error that names the cause, and changes nothing", async ({ page }) => {
  await plantFixtures(page, "history");
  await open(page, "/history");
  const before = await stored(page);
  const good = (await fixture("history")).replace("00000000000000b1", "new");
  for (const [content, cause] of [
    ["", "not a Mancala history"],
    [good.replace('"version":1', '"version":99'), "newer version"],
    [good.slice(0, 200), "damaged"],
    [good.replace('"moves":"36"', '"moves":"33"'), "move 2 (pit 3) is illegal"],
    [good.replace('"resigned":"south"', '"resigned":null'), "game 2 is not finished"],
    [[0x89, 0x50, 0x4e, 0x47, 0xff, 0x00], "not a Mancala history"],
    [" ".repeat(4_000_001), "larger than 4 MB"],
  ]) {
    await importFile(page, content);
    await expect(page.getByRole("status")).toContainText(cause);
  }
  expect(await stored(page)).toEqual(before);
  await expect(games(page)).toHaveCount(2);
});

test("a name in an imported file stays text", async ({ page }) => {
  await open(page, "/history");
  await importFile(page, (await fixture("history")).replace("Ama", "<b>Ama</b>"));
  await expect(games(page).last()).toContainText("Online · <b>Ama</b>");
});

test("a game under way can be discarded", async ({ page }) => {
  await plantFixtures(page, "games");
  await open(page, "/history");
  await page.getByRole("listitem").filter({ hasText: "With a friend" }).getByRole("button").click();
  await page.reload();
  await expect(page.getByRole("listitem")).toContainText(["Computer · Medium"]);
  await expect(page.getByRole("listitem")).toHaveCount(1);
});
