// Takes the README's pictures and the link preview from the real app. ./scripts/pictures runs it.
import path from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { root } from "../support/paths.js";
import { button, nextTurn, pit, playInstantly, sow } from "../support/play.js";
import { Relay } from "../support/relay.js";

/** @import { BrowserContextOptions, Page } from "@playwright/test" */

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const MIDDLE_GAME = "1,3,7,2,0,5,9/2,6,1,0,3,2,7/s";
const REVIEWED = "/review?position=3&moves=431632154153126141561254364552251163364456";

const relay = await Relay.create();
await relay.start();
const browser = await chromium.launch(launchOptions);

/**
 * @param {BrowserContextOptions} options
 * @param {string} route
 * @param {(page: Page) => Promise<unknown>} pose
 */
async function shoot(options, route, pose) {
  const page = await browser.newPage({ baseURL: relay.url, bypassCSP: true, ...options });
  await playInstantly(page);
  await page.goto(route);
  await page.locator("main:not(#splash)").waitFor();
  await pose(page);
  const picture = await page.screenshot({ animations: "disabled" });
  await page.close();
  return `<img src="data:image/png;base64,${picture.toString("base64")}">`;
}

/**
 * Saves pictures side by side as one JPEG.
 * @param {string} file
 * @param {{ width: number, height: number }} viewport
 * @param {string[]} images
 */
async function save(file, viewport, ...images) {
  const page = await browser.newPage({ viewport });
  await page.setContent(`<style>body { display: flex; gap: 16px; margin: 0; background: #7a4620 }
    img { height: 100vh }</style>${images.join("")}`);
  await page.screenshot({ path: path.join(root, file), quality: 86 });
  await page.close();
}

try {
  const desktop = { width: 1440, height: 900 };
  const game = await shoot(
    { viewport: desktop },
    `/computer?level=hard&position=${MIDDLE_GAME}`,
    async (page) => {
      await nextTurn(page);
      await pit(page, "s2").hover();
    },
  );
  await save("docs/pictures/desktop.jpg", desktop, game);

  await save(
    "docs/pictures/phones.jpg",
    { width: 3 * 390 + 2 * 16, height: 844 },
    await shoot(PHONE, "/", async () => {}),
    await shoot({ ...PHONE, colorScheme: "dark" }, "/friend", (page) => sow(page, "s3", "s6", "n2", "n4")),
    await shoot(PHONE, REVIEWED, (page) => button(page, "Key moment").waitFor()),
  );

  const preview = { width: 1200, height: 630 };
  const content =
    ".menu { display: none } .home { grid-template-columns: 60rem !important } .masthead p { display: block }";
  const hero = await shoot({ viewport: preview }, "/", (page) => page.addStyleTag({ content }));
  await save("public/social.jpg", preview, hero);
} finally {
  await browser.close();
  await relay.dispose();
}
