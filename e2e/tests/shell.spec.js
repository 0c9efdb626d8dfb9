// The page around the app: what shows before the wasm, and what the relay says about each file.
import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import path from "node:path";
import { expect, open, test } from "../support/fixtures.js";
import { root } from "../support/paths.js";

const meta = (page, name) =>
  page.locator(`meta[name="${name}"], meta[property="${name}"]`).getAttribute("content");

const pictureSize = (page, url) =>
  page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return `${image.naturalWidth}x${image.naturalHeight}`;
  }, url);

test("the relay has the app inside it", { tag: "@installed" }, async ({ page, request }) => {
  await open(page, "/how-to-play");
  await expect(page.locator("body")).toContainText("Mancala");
  for (const name of ["worker", "book"]) await expect(await request.get(await meta(page, name))).toBeOK();
});

test("a board is painted before the wasm and the styles arrive", async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/\.(wasm|css)$/, (route) => held.then(() => route.continue()));
  await page.goto("/", { waitUntil: "commit" });
  await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint").length > 0);
  await expect(page.locator("#splash svg")).toBeVisible();
  await expect(page.locator("#splash")).toHaveText("Mancala", { useInnerText: true });
  release();
  await expect(page.locator("#splash")).toHaveCount(0);
});

for (const [fault, files, answer] of [
  ["the wasm is cut off", /\.wasm$/, (route) => route.abort()],
  [
    "the wasm is damaged",
    /\.wasm$/,
    (route) => route.fulfill({ contentType: "application/wasm", body: "?" }),
  ],
  ["the glue is missing", /assets\/.*\.js$/, (route) => route.fulfill({ status: 404 })],
  ["the styles are missing", /\.css$/, (route) => route.fulfill({ status: 404 })],
]) {
  test(`when ${fault} the page says so, and its link tries the same address again`, async ({ page }) => {
    await page.route(files, answer);
    await page.goto("/how-to-play?from=chat");
    await expect(page.getByRole("alert")).toContainText("could not load");
    await page.unroute(files);
    await page.getByRole("link", { name: "Reload" }).click();
    await expect(page.locator("#splash")).toHaveCount(0);
    await expect(page).toHaveURL("/how-to-play?from=chat");
  });
}

test("without JavaScript the page says that it needs it", async ({ newDevice }) => {
  const page = await newDevice({ javaScriptEnabled: false });
  await page.goto("/");
  await expect(page.locator("#splash noscript p")).toBeVisible();
});

test("the policy stops a script that is not the app's", async ({ page, problems }) => {
  await open(page);
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
  });
  await expect.poll(() => problems.length).toBeGreaterThan(0);
  expect(problems.splice(0).join()).toContain("script-src");
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("the first load is of one origin, compressed, and kept for good", async ({ page, relay }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request));
  await open(page);
  expect(new Set(requests.map((request) => new URL(request.url()).origin))).toEqual(new Set([relay.url]));
  for (const [name, type] of [
    [/page-\w+\/page_bg\.wasm$/, "application/wasm"],
    [/page-\w+\/page\.js$/, "text/javascript; charset=utf-8"],
    [/style-\w+\.css$/, "text/css; charset=utf-8"],
  ]) {
    const response = await requests.find((request) => name.test(request.url())).response();
    expect(response.headers()).toMatchObject({
      "cache-control": "public, max-age=31536000, immutable",
      "content-encoding": "br",
      "content-type": type,
    });
  }
});

test("no folder of the builder's is in the wasm", async () => {
  const script = await readFile(path.join(root, "dist/sw.js"), "utf8");
  const programs = script.match(/assets\/[\w/-]+\.wasm/g);
  expect(programs).toHaveLength(5);
  for (const program of programs) {
    const wasm = await readFile(path.join(root, "dist", program));
    const folders = [root, path.join(homedir(), ".cargo"), path.join(homedir(), ".rustup"), "registry/src"];
    expect(folders.filter((folder) => wasm.includes(folder))).toEqual([]);
  }
});

test("a pasted link has a title, a description and a picture", async ({ page, relay }) => {
  await open(page, "/room/482913.");
  expect(await meta(page, "og:title")).toContain("Mancala");
  expect(await meta(page, "og:description")).toContain("no ads");
  const picture = await meta(page, "og:image");
  expect(new URL(picture).origin).toBe(relay.url);
  expect(await pictureSize(page, picture)).toBe("1200x630");
});

test("the manifest is valid, and each icon is of the size that it claims", async ({
  page,
  context,
  relay,
}) => {
  await open(page);
  const devtools = await context.newCDPSession(page);
  const { errors, data, manifest: resolved } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data);
  expect(manifest).toMatchObject({ name: "Mancala", display: "standalone" });
  // An installed app is known by its id, so that must never change.
  expect(resolved).toMatchObject({ id: `${relay.url}/`, startUrl: `${relay.url}/` });
  const icons = manifest.icons.filter(({ type }) => type === "image/png");
  expect(icons.map(({ sizes, purpose = "any" }) => `${sizes} ${purpose}`)).toEqual([
    "192x192 any",
    "512x512 any",
    "512x512 maskable",
  ]);
  for (const { src, sizes } of icons) expect(await pictureSize(page, src)).toBe(sizes);
  const apple = await page.locator('link[rel="apple-touch-icon"]').getAttribute("href");
  expect(await pictureSize(page, apple)).toBe("180x180");
});
