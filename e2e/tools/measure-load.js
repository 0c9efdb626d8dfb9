// Prints how soon Home can be used, and a first pit played, on a slow phone with an empty cache. Given another
// site on this machine, and a CSS selector for its first control, it races that too, in turns.
//   ./scripts/build && node e2e/tools/measure-load.js [RUNS [URL SELECTOR]]
import { measure, percentile } from "../support/measuring.js";

/** @import { Page } from "@playwright/test" */
/** @import { NewDevice } from "../support/measuring.js" */

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true };
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const [MODE, PIT] = ['.modes a[href^="computer"]', '[data-pit][aria-disabled="false"]'];

const [runs = "7", rival, rivalControl, ...rest] = process.argv.slice(2);
/** @param {string} url */
const isLocal = (url) => URL.canParse(url) && ["127.0.0.1", "localhost"].includes(new URL(url).hostname);
if (!/^[1-9]\d?$/.test(runs) || rest.length > 0 || (rival && !(isLocal(rival) && rivalControl))) {
  console.error(
    "Give the runs, from 1 to 99. For a race, add a URL on 127.0.0.1 or localhost, and a selector.",
  );
  process.exit(2);
}

/**
 * Runs in the page. Marks when the first frame that has each selector's element in it was drawn.
 * @param {string[]} selectors
 */
function watchFor(selectors) {
  for (const selector of selectors) {
    const look = () => {
      const isThere = [...document.querySelectorAll(selector)].some((it) => it.getClientRects().length > 0);
      if (isThere) setTimeout(() => performance.mark(selector));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  }
}

/**
 * @param {NewDevice} newDevice
 * @param {string} url
 * @param {string[]} selectors
 */
async function visit(newDevice, url, selectors) {
  const page = await newDevice(PHONE);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(watchFor, selectors);
  await page.goto(url, { waitUntil: "commit" });
  return page;
}

/**
 * Milliseconds from the start of the visit, and never before the browser's own first paint.
 * @param {Page} page
 * @param {string} selector
 */
function shown(page, selector) {
  return page.evaluate(async (selector) => {
    while (performance.now() < 30_000) {
      const [paint] = performance.getEntriesByName("first-contentful-paint");
      const [mark] = performance.getEntriesByName(selector);
      if (paint && mark) return Math.max(paint.startTime, mark.startTime);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    throw new Error(`Nothing matched ${selector} within 30 s.`);
  }, selector);
}

await measure(async (newDevice) => {
  const [home, pit, other] = /** @type {number[][]} */ ([[], [], []]);
  for (let run = 0; run < Number(runs); run++) {
    const page = await visit(newDevice, "/", [MODE, PIT]);
    home.push(await shown(page, MODE));
    // The pit comes only if this first tap worked.
    const { x, y } = await page.evaluate(
      (it) => document.querySelector(it)?.getBoundingClientRect().toJSON(),
      MODE,
    );
    await page.touchscreen.tap(x + 30, y + 30);
    pit.push(await shown(page, PIT));
    await page.close();
    if (!rival) continue;
    const theirs = await visit(newDevice, rival, [rivalControl]);
    other.push(await shown(theirs, rivalControl));
    await theirs.close();
  }
  /** @type {(what: string, times: number[]) => void} */
  const report = (what, times) =>
    console.log(
      `${what}: median ${Math.round(percentile(times, 50))} ms, of ${times.map(Math.round).join(", ")}`,
    );
  report("Home can be used", home);
  report("A first pit can be played", pit);
  if (rival) report(`${rival} can be used`, other);
});
