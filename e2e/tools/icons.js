// Renders the icons in public/ from icon.svg. ./scripts/icons runs it.
import { readFile } from "node:fs/promises";
import path from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { root } from "../support/paths.js";

const folder = path.join(root, "public");
const icon = await readFile(path.join(folder, "icon.svg"), "utf8");
// Android and iOS cut their own shape out of a full square.
const square = icon.replace(/ clip-path="[^"]*"/, "");

const pictures = [
  { name: "icon-32.png", svg: icon, width: 32 },
  { name: "icon-192.png", svg: icon, width: 192 },
  { name: "icon-512.png", svg: icon, width: 512 },
  { name: "icon-maskable.png", svg: square, width: 512 },
  { name: "icon-apple.png", svg: square, width: 180 },
];

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
for (const { name, svg, width } of pictures) {
  await page.setViewportSize({ width, height: width });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: path.join(folder, name), omitBackground: true });
}
await browser.close();
