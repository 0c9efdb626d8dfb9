// Tests import `test` and `expect` from here. Each test gets a relay of its own, as its base URL.
import { test as base, expect } from "@playwright/test";
import { bundle } from "./builds.js";
import { Relay } from "./relay.js";

/** @import { BrowserContext, BrowserContextOptions, Page } from "@playwright/test" */

/**
 * @typedef {object} Fixtures
 * @property {string[]} relayArgs More flags for the relay, set with `test.use`.
 * @property {Relay} relay
 * @property {string[]} problems Uncaught errors, panics and policy violations. Any left here fail the test.
 * @property {(options?: BrowserContextOptions) => Promise<Page>} newDevice A page with storage of its own.
 * @property {string} secondBuild The folder of another build, for `relay.restart({ appDir })`.
 */

/**
 * @param {BrowserContext} context
 * @param {string[]} problems
 */
function watch(context, problems) {
  context.on("weberror", (event) => {
    // Chromium reports its own look for a new service worker, when a test has taken the network away.
    if (!event.error().message.startsWith("Failed to update a ServiceWorker")) {
      problems.push(String(event.error().stack || event.error()));
    }
  });
  context.on("console", (message) => {
    if (/Content.Security.Policy|panicked at/i.test(message.text())) problems.push(message.text());
  });
}

/** @type {Parameters<typeof base.extend<Fixtures>>[0]} */
const fixtures = {
  relayArgs: [[], { option: true }],

  relay: async ({ relayArgs }, use, testInfo) => {
    const relay = await Relay.create();
    try {
      await relay.start({ args: relayArgs });
      await use(relay);
      if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("relay", { body: relay.log });
    } finally {
      await relay.dispose();
    }
  },

  baseURL: ({ relay }, use) => use(relay.url),

  problems: async ({}, use) => {
    /** @type {string[]} */
    const problems = [];
    await use(problems);
    expect(problems, "errors in the browser").toEqual([]);
  },

  context: async ({ context, problems }, use) => {
    watch(context, problems);
    await use(context);
  },

  newDevice: async ({ browser, baseURL, problems }, use) => {
    /** @type {BrowserContext[]} */
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      watch(context, problems);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },

  secondBuild: async ({}, use, testInfo) => {
    await use(await bundle(testInfo.outputPath("second-build"), "--label", "second"));
  },
};

export const test = base.extend(fixtures);
export { expect };

/**
 * Opens a route, and waits until the app has taken over from the splash and loaded the part for that page.
 * @param {Page} page
 * @param {string} route
 */
export async function open(page, route = "/") {
  await page.goto(route);
  await expect(page.locator('meta[name="build"]')).toBeAttached();
  await expect(page.locator("#splash, p.loading")).toHaveCount(0);
}
