// Prints how long a saved change takes to reach the page under ./scripts/dev. It edits a stylesheet
// and a view, and puts both back.
//   ./scripts/build && node e2e/tools/measure-reloads.js [CHANGES of each kind]
import { readFile, writeFile } from "node:fs/promises";
import { loadavg } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { startDevelopment } from "../support/development.js";
import { sampleSize, spread } from "../support/measuring.js";
import { root } from "../support/paths.js";

const changes = sampleSize("changes of each kind", 5);

/** @type {{ file: string, edit: (text: string, mark: number) => string, shows: (mark: number) => boolean }[]} */
const KINDS = [
  {
    file: "style/base.css",
    edit: (text, mark) => `${text}body { order: ${mark}; }\n`,
    shows: (mark) => document.body && getComputedStyle(document.body).order === String(mark),
  },
  {
    file: "app/src/root/notices.rs",
    edit: (text, mark) => text.replace("<aside", `<aside data-mark="${mark}"`),
    shows: (mark) => document.querySelector(`[data-mark="${mark}"]`) !== null,
  },
];

const development = await startDevelopment();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(300_000);
  await page.goto(development.url);
  await page.waitForSelector("main");
  console.log(`Chromium ${browser.version()}, load average ${loadavg()[0].toFixed(1)}`);
  for (const { file, edit, shows } of KINDS) {
    const source = path.join(root, file);
    const original = await readFile(source, "utf8");
    if (edit(original, 1) === original) throw new Error(`There is nothing to change in ${file}`);
    const times = [];
    try {
      for (let mark = 1; mark <= changes; mark++) {
        const [builds, saved] = [development.builds(), performance.now()];
        await writeFile(source, edit(original, mark));
        await page.waitForFunction(shows, mark, { polling: 20 });
        times.push(performance.now() - saved);
        while (development.builds() === builds) await setTimeout(50);
      }
    } finally {
      await writeFile(source, original);
    }
    console.log(`${file}, ${changes} changes: ${spread(times)}`);
  }
} finally {
  await browser.close();
  await development.stop();
}
