import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { root } from "./paths.js";

/**
 * Makes another real build, from the wasm that ./scripts/build compiled.
 * @param {string} folder
 * @param {string[]} flags `--label TEXT` renames every file; `--public-url /sub/` moves the app.
 */
export async function bundle(folder, ...flags) {
  const bundler = path.join(root, "target/debug/mancala-bundle");
  await promisify(execFile)(bundler, ["--out", folder, ...flags], { cwd: root });
  return folder;
}

/**
 * The version of the build that a tab is running.
 * @param {import("@playwright/test").Page} page
 */
export function buildOf(page) {
  return page.locator('meta[name="build"]').getAttribute("content");
}

/**
 * Waits until the app is stored and the service worker serves this tab.
 * @param {import("@playwright/test").Page} page
 */
export async function readyForOffline(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}
