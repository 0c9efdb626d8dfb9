// What the measuring tools share.
import { loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { launchOptions } from "./chromium.js";
import { Relay } from "./relay.js";

/** @import { BrowserContextOptions, Page } from "@playwright/test" */
/** @typedef {(options?: BrowserContextOptions) => Promise<Page>} NewDevice */

/** Another site in a race may ask for fonts or counters from elsewhere. */
const LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";

/**
 * Runs `work` with the release build, served by the real relay to Chromium.
 * @param {(newDevice: NewDevice) => Promise<void>} work
 */
export async function measure(work) {
  const relay = await Relay.create();
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, LOOPBACK_ONLY] });
  try {
    await relay.start();
    console.log(`Chromium ${browser.version()}, load average ${loadavg()[0].toFixed(1)}`);
    await work(async (options) => {
      const page = await browser.newPage({ baseURL: relay.url, serviceWorkers: "block", ...options });
      page.setDefaultTimeout(300_000);
      return page;
    });
  } finally {
    await browser.close();
    await relay.dispose();
  }
}

/** @returns {never} */
function refuse(/** @type {string} */ why) {
  console.error(why);
  process.exit(2);
}

const GAMES = ["kalah", "empty-capture", "avalanche", "oware", "mangala"];

/**
 * The arguments of a tool that measures one game: how many samples to take, and then its name.
 * @param {string} noun
 * @param {number} usual
 */
export function sampleOfGame(noun, usual) {
  const [size, rules = GAMES[0], ...rest] = process.argv.slice(2);
  if (!GAMES.includes(rules) || rest.length > 0) {
    refuse(`The second and last argument is the game: ${GAMES.join(", ")}.`);
  }
  return { size: sampleSize(noun, usual, size === undefined ? [] : [size]), rules };
}

/**
 * The tool's first argument, which says how many samples to take.
 * @param {string} noun
 * @param {number} usual
 */
export function sampleSize(noun, usual, [text = String(usual), ...rest] = process.argv.slice(2)) {
  if (/^[1-9]\d{0,4}$/.test(text) && rest.length === 0) return Number(text);
  return refuse(`The argument is how many ${noun}, from 1 to 99999. It is ${usual} if left out.`);
}

/**
 * @param {number[]} values
 * @param {number} percent
 */
export function percentile(values, percent) {
  return values.toSorted((one, other) => one - other)[Math.ceil((values.length * percent) / 100) - 1];
}

/** @param {number[]} times In milliseconds. */
export function spread(times) {
  const [median, p99, worst] = [50, 99, 100].map((percent) => Math.round(percentile(times, percent)));
  return `median ${median} ms, p99 ${p99} ms, worst ${worst} ms`;
}

/**
 * @template T
 * @param {T[]} all
 * @param {(one: T) => boolean} counts
 */
export function share(all, counts) {
  const part = all.filter(counts).length;
  return `${part} of ${all.length} (${((100 * part) / all.length).toFixed(1)}%)`;
}
