// The two engines that are not Chromium's: a game, a room, a review, and moving to another device.
import { writeFile } from "node:fs/promises";
import { onPath } from "../support/paths.js";
import { button, expectPosition, sow } from "../support/play.js";
import { CLOSE_FINISH } from "../support/positions.js";
import { AFTER, expect, makeRoom, note, test } from "../support/rooms.js";
import { withWebDriver } from "../support/webdriver.js";

/** Each side has one seed, so every move is forced. South captures with its second. */
const POSITION = "0,0,1,0,0,0,24/1,0,0,0,0,0,22/s";

const BROWSERS = [
  {
    name: "Firefox",
    needs: { Firefox: onPath("firefox", "firefox-esr"), geckodriver: onPath("geckodriver") },
    driver: ["geckodriver", "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  {
    name: "WebKitGTK",
    needs: { WebKitWebDriver: onPath("WebKitWebDriver"), "xvfb-run": onPath("xvfb-run") },
    driver: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: {},
  },
];

function look() {
  const width = document.querySelector("[data-pit]")?.getBoundingClientRect().width;
  return {
    position: document.querySelector("[data-position]")?.dataset.position,
    status: document.querySelector("main [role=status]")?.textContent,
    text: document.querySelector("main")?.textContent,
    open: [...document.querySelectorAll("[data-pit][aria-disabled=false]")].map((pit) => pit.dataset.pit),
    laidOut: width >= 44,
    exported: window.exported,
  };
}

/** Presses Export, and keeps its file in the page: WebDriver has no way to answer a Save dialog. */
function exportFile() {
  URL.createObjectURL = (file) => {
    file.text().then((text) => (window.exported = text));
    return "";
  };
  HTMLAnchorElement.prototype.click = () => {};
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Export").click();
}

const shows = (browser, state) =>
  expect.poll(() => browser.evaluate(look), { timeout: 90_000 }).toMatchObject(state);
const says = (browser, words) => shows(browser, { text: expect.stringContaining(words) });

async function playShortGame(browser, app) {
  await browser.visit(`${app}/computer?position=${POSITION}`);
  await shows(browser, { position: POSITION, open: ["s3"], laidOut: true });
  await browser.click("[data-pit=s3]");
  await shows(browser, { position: "0,0,0,1,0,0,24/0,1,0,0,0,0,22/s", open: ["s4"] });
  await browser.click("[data-pit=s4]");
  await shows(browser, {
    position: "0,0,0,0,0,0,26/0,0,0,0,0,0,22/-",
    status: expect.stringContaining("You win, 26 to 22"),
  });
}

for (const { name, needs, driver, capabilities } of BROWSERS) {
  test.describe(name, () => {
    const inBrowser = (use) => withWebDriver(driver, capabilities, use);

    test.beforeEach(() => {
      const missing = Object.keys(needs).filter((program) => !needs[program]);
      const skipped = `A test in ${name} was skipped. Not installed: ${missing.join(", ")}.`;
      if (missing.length > 0) console.log(skipped);
      test.skip(missing.length > 0, skipped);
    });

    test("a short game, which is exported and then imported elsewhere", ({ relay, network }, testInfo) =>
      inBrowser(async (browser) => {
        await playShortGame(browser, relay.url);
        await browser.visit(`${relay.url}/history`);
        await says(browser, "26–22");
        await browser.evaluate(exportFile);
        await shows(browser, { exported: expect.any(String) });
        const file = testInfo.outputPath("exported.json");
        await writeFile(file, (await browser.evaluate(look)).exported);

        // Another port has storage of its own.
        await browser.visit(`${network.url}/history`);
        await says(browser, "No finished games yet");
        await browser.type("input[type=file]", file);
        await shows(browser, { status: "Added 1 game." });
        await browser.visit(`${network.url}/history`);
        await says(browser, "26–22");
      }));

    test("a review finds the turning point, and steps through the game", ({ relay }) =>
      inBrowser(async (browser) => {
        await browser.visit(`${relay.url}/review?position=${CLOSE_FINISH}&moves=5`);
        await says(browser, "You missed a win at move 1.");
        await says(browser, "It wins by 2.");
        await browser.click("[title='Next move']");
        await shows(browser, { position: "0,0,0,0,0,2,23/3,2,0,1,0,0,17/s", laidOut: true });
        await says(browser, "With good play it is a draw.");
      }));

    test("a sowing made in a room with no connection arrives once it is back", ({ host, network }) =>
      inBrowser(async (browser) => {
        await browser.visit(`${network.url}/room/${await makeRoom(host)}`);
        await button(host, "Start").click();
        await sow(host, "s1");
        await shows(browser, { position: AFTER[1], open: expect.arrayContaining(["n1"]) });
        network.cut();
        await says(browser, "Reconnecting");
        await expect(note(host)).toContainText("is away");
        await browser.click("[data-pit=n1]");
        network.mend();
        await says(browser, "Games: You 0, Ama 0");
        await expectPosition(host, AFTER[11]);
      }));
  });
}
