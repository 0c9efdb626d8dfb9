// Passing a room's link on, wherever the app is hosted.
import { bundle } from "../support/builds.js";
import { launchOptions } from "../support/chromium.js";
import { open } from "../support/fixtures.js";
import { button, expectPosition } from "../support/play.js";
import { AFTER, enter, expect, makeRoom, playMoves, start, test, typeCode } from "../support/rooms.js";
import { staticHost } from "../support/static-host.js";

/** Browsers trust only HTTPS and loopback names, so this one stands for an address on a home network. */
const HOME_COMPUTER = "home-computer.test";
test.use({
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, `--host-resolver-rules=MAP ${HOME_COMPUTER} 127.0.0.1`],
  },
});

/** Copies the link, and returns what a paste then gives. */
async function copyLink(page) {
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied")).toBeVisible();
  const other = await page.context().newPage();
  await other.setContent("<input>");
  await other.locator("input").press("ControlOrMeta+V");
  return other.locator("input").inputValue();
}

test("the link can be copied, or handed to the share sheet", async ({ host }) => {
  await host.addInitScript(() => (navigator.share = async (data) => void (window.shared = data)));
  await makeRoom(host);
  await button(host, "Share").click();
  await expect.poll(() => host.evaluate(() => window.shared?.url)).toBe(host.url());
  expect(await copyLink(host)).toBe(host.url());
});

test("a localhost link comes with a warning, and with what to do", async ({ host, relay }) => {
  await makeRoom(host, { app: `http://localhost:${relay.port}/` });
  await expect(host.getByText("works on this computer only")).toContainText("--listen 0.0.0.0");
});

test("over plain HTTP on a home network, copying the link and playing work", async ({ newPlayer, relay }) => {
  const baseURL = `http://${HOME_COMPUTER}:${relay.port}`;
  const [host, guest] = [await newPlayer("Ama", { baseURL }), await newPlayer("Kofi", { baseURL })];
  const code = await makeRoom(host);
  const secureOnly = () => [navigator.serviceWorker, navigator.clipboard, crypto.randomUUID].map(Boolean);
  expect(await host.evaluate(secureOnly)).toEqual([false, false, false]);
  await expect(host.getByText("works on this computer only")).toHaveCount(0);
  expect(await copyLink(host)).toBe(`${baseURL}/room/${code}`);

  await enter(guest, code);
  await start({ host, guest });
  await playMoves({ host, guest }, "11");
  await guest.reload();
  await expectPosition(guest, AFTER[11]);
});

test("an app under a static host's sub-path plays through a relay that allows its origin", async ({
  host,
  guest,
  relay,
}, testInfo) => {
  const flags = ["--public-url", "/games/mancala/", "--relay-url", relay.url];
  const site = await staticHost(await bundle(testInfo.outputPath("site"), ...flags), "/games/mancala/");
  try {
    await open(host, `${site.url}online`);
    await button(host, "Make a room").click();
    await expect(host.getByRole("alert")).toContainText("cannot be reached");

    await relay.restart({ args: ["--allow-origin", new URL(site.url).origin] });
    const code = await makeRoom(host, { app: site.url });
    const link = await host.getByLabel("Link", { exact: true }).inputValue();
    expect(link).toBe(`${site.url}room/${code}`);

    await open(guest, `${site.url}online`);
    await typeCode(guest, code);
    await start({ host, guest });
    await playMoves({ host, guest }, "11");
    await open(guest, link);
    await expectPosition(guest, AFTER[11]);
  } finally {
    site.stop();
  }
});
