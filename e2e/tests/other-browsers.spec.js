// One short game against the computer, in the two engines that are not Chromium's.
import { expect, test } from "../support/fixtures.js";
import { onPath } from "../support/paths.js";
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
    open: [...document.querySelectorAll("[data-pit][aria-disabled=false]")].map((pit) => pit.dataset.pit),
    laidOut: width >= 44,
  };
}

for (const { name, needs, driver, capabilities } of BROWSERS) {
  test(`a short game in ${name}`, async ({ relay }) => {
    const missing = Object.keys(needs).filter((program) => !needs[program]);
    const skipped = `The game in ${name} was skipped. Not installed: ${missing.join(", ")}.`;
    if (missing.length > 0) console.log(skipped);
    test.skip(missing.length > 0, skipped);

    await withWebDriver(driver, capabilities, async (browser) => {
      const shows = (state) =>
        expect.poll(() => browser.evaluate(look), { timeout: 60_000 }).toMatchObject(state);
      await browser.visit(`${relay.url}/computer?position=${POSITION}`);
      await shows({ position: POSITION, open: ["s3"], laidOut: true });
      await browser.click("[data-pit=s3]");
      await shows({ position: "0,0,0,1,0,0,24/0,1,0,0,0,0,22/s", open: ["s4"] });
      await browser.click("[data-pit=s4]");
      await shows({
        position: "0,0,0,0,0,0,26/0,0,0,0,0,0,22/-",
        status: expect.stringContaining("You win, 26 to 22"),
      });
    });
  });
}
