// What each kind of first game downloads, as the relay sends it.
import { expect, open, test } from "../support/fixtures.js";
import { button, nextTurn, playInstantly, sow } from "../support/play.js";

const LIMIT = 250_000;

// The service worker fetches the rest of the app in the background, and no game waits for it.
test.use({ serviceWorkers: "block" });

async function weigh(request, urls) {
  let bytes = 0;
  for (const url of urls) {
    const response = await request.head(url, { headers: { "accept-encoding": "br, gzip" } });
    bytes += Number(response.headers()["content-length"]);
  }
  return bytes;
}

const FIRST_GAMES = {
  "against the computer": async (page) => {
    await page.getByRole("link", { name: "Play vs Computer" }).click();
    await sow(page, "s1");
    await nextTurn(page);
    return "worker";
  },
  "with a friend": async (page) => {
    await page.getByRole("link", { name: "Play with Friend" }).click();
    await sow(page, "s1");
    return "page_bg";
  },
  online: async (page) => {
    await page.getByRole("link", { name: "Play Online" }).click();
    await button(page, "Make a room").click();
    await expect(button(page, "Start")).toBeVisible();
    return "split_rooms";
  },
};

for (const [mode, play] of Object.entries(FIRST_GAMES)) {
  test(`a first game ${mode} needs at most 250 KB`, async ({ page, context, request }) => {
    const urls = new Set(["/", "/sw.js", "/manifest.webmanifest"]);
    context.on("request", (asked) => asked.url().includes("/assets/") && urls.add(asked.url()));
    await playInstantly(page);
    await open(page);
    const program = await play(page);
    expect([...urls]).toContainEqual(expect.stringMatching(`/${program}(-\\w+)?\\.wasm$`));
    const bytes = await weigh(request, urls);
    console.log(`First game ${mode}: ${bytes} bytes in ${urls.size} files`);
    expect(bytes).toBeLessThanOrEqual(LIMIT);
  });
}

test("the whole app for offline play, the book aside, weighs at most 600 KB", async ({ request }) => {
  const script = await (await request.get("/sw.js")).text();
  const { page, manifest, files } = JSON.parse(/^const BUILD=(.*?);/.exec(script)[1]);
  const bytes = await weigh(request, [page, manifest.url, "/sw.js", ...files.map(({ url }) => url)]);
  console.log(`The whole app: ${bytes} bytes`);
  expect(bytes).toBeLessThanOrEqual(600_000);
});

test("a part of the app that cannot be fetched says so, and loads at the next try", async ({ page }) => {
  await open(page);
  await page.route("**/split_coach.wasm", (route) => route.abort());
  await page.getByRole("link", { name: "Puzzles" }).click();
  await expect(page.getByRole("alert")).toContainText("Check your internet");
  await page.unrouteAll();
  await page.getByRole("link", { name: "How to play" }).click();
  await expect(page.getByRole("heading", { name: "Rules", exact: true })).toBeVisible();
});

test("a dialog that cannot be fetched says so, and loads at the next try", async ({ page }) => {
  await open(page, "/friend");
  await page.route("**/split_dialogs.wasm", (route) => route.abort());
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Check your internet");
  await page.unrouteAll();
  await button(page, "Close").click();
  await button(page, "Settings").click();
  await expect(page.getByRole("radio", { name: "Fast" })).toBeVisible();
});
