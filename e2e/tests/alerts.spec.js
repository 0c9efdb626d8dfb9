// Turn alerts, from the switch to the notification. The push service is a stand-in on this machine.
import { readyForOffline } from "../support/builds.js";
import { expectFits } from "../support/fit.js";
import { open } from "../support/fixtures.js";
import { board, button, link, sow } from "../support/play.js";
import { notifications, pushesTo, PushService } from "../support/push.js";
import { test as base, enter, expect } from "../support/rooms.js";
import { row, saved, seatIn, wake } from "../support/seats.js";

const test = base.extend({
  service: async ({}, use) => {
    const service = await PushService.start();
    await use(service);
    await service.close();
  },
  relayArgs: ({ service }, use) => use(service.relayArgs),
  phone: async ({ newPlayer, network, service }, use) => {
    const options = { baseURL: network.url, serviceWorkers: "allow", permissions: ["notifications"] };
    const page = await newPlayer("Kofi", options);
    await service.serve(page);
    await use(page);
  },
});

const alertsSwitch = (page) => page.getByRole("switch", { name: "Tell me when it is my turn" });
const expectAlerts = (seat, on) => expect.poll(async () => (await seat.entry()).alerts ?? false).toBe(on);

const IPHONE = { userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1" };
const withoutPush = () => delete window.PushManager;

async function openMenu(page, code) {
  await enter(page, code);
  await button(page, "Menu").click();
}

async function turnOn(page, { code, you }) {
  await openMenu(page, code);
  await readyForOffline(page);
  await alertsSwitch(page).check();
  await expectAlerts(you, true);
  await expect(alertsSwitch(page)).toBeEnabled();
  await button(page, "Close").click();
}

test("invited after a first move, a player is told of their turn, and opening the room clears that", async ({
  phone: page,
  relay,
  service,
}) => {
  const name = "<b>$& {name}";
  const [{ code, you, rival }] = await seatIn(page, relay, name);
  await page.addInitScript(() => {
    const ask = Notification.requestPermission;
    window.askedIn = [];
    Notification.requestPermission = () => (window.askedIn.push(window.event?.type), ask.call(Notification));
  });
  await enter(page, code);
  await readyForOffline(page);
  await sow(page, "s1");
  await expect(button(page, "Yes, tell me")).toBeEnabled();
  await expectFits(page);
  expect(await page.evaluate(() => window.askedIn)).toEqual([]);
  await button(page, "Yes, tell me").click();
  await expect(page.getByText("This device will tell you")).toBeVisible();
  expect(await page.evaluate(() => window.askedIn)).toEqual(["click"]);
  await expectAlerts(you, true);

  await open(page);
  await rival.sow("1");
  await expect.poll(() => service.received.length).toBe(1);
  const push = await pushesTo(page);
  await push(service.received[0].text);
  await expect.poll(() => notifications(page)).toEqual([`Your turn / ${name} is waiting for your move.`]);
  await row(page, code).getByRole("link").click();
  await expect.poll(() => notifications(page)).toEqual([]);
});

test("every push shows one notification for its room, counts in the badge, and leads there", async ({
  phone: page,
  relay,
}) => {
  const [ama, ben] = await seatIn(page, relay, "Ama", "Ben");
  await ben.you.sow("1");
  await open(page);
  await readyForOffline(page);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(() => {
    navigator.setAppBadge = async (count) => void (self.badge = count);
    // These two need a real click.
    self.opened = [];
    self.clients.openWindow = async (url) => void self.opened.push(url);
    self.WindowClient.prototype.focus = async function () {
      self.opened.push("a tab");
      return this;
    };
  });
  const badge = () => worker.evaluate(() => self.badge);
  await page.reload();
  await expect.poll(badge).toBe(1);
  // The pushes below are made up, so the page must not correct the count from what the relay says.
  await page.evaluate(() => {
    const post = ServiceWorker.prototype.postMessage;
    ServiceWorker.prototype.postMessage = function (message) {
      if (!message.startsWith("waiting")) post.call(this, message);
    };
  });

  const push = await pushesTo(page);
  const expectPushed = async (alert, shown, count) => {
    await push(typeof alert === "string" ? alert : JSON.stringify(alert));
    await expect.poll(() => notifications(page)).toEqual(shown);
    await expect.poll(badge).toBe(count);
  };
  const turn = "Your turn / Your friend is waiting for your move.";
  const other = "Mancala / Something has happened in one of your games.";
  const rematch = "Another game? / Ama is ready to play.";
  await expectPushed({ code: ben.code, event: "turn", rival: null }, [turn], 2);
  const over = { code: ama.code, event: "over", outcome: "lost", rival: "Ama" };
  await expectPushed(over, ["Ama won / Ama finished the game. Come and see how it ended.", turn], 1);
  await expectPushed({ code: ama.code, event: "rematch", rival: "Ama" }, [rematch, turn], 2);

  const click = (title) =>
    worker.evaluate(async (title) => {
      const notification = (await self.registration.getNotifications()).find((it) => it.title === title);
      const event = new self.NotificationEvent("notificationclick", { notification });
      await new Promise((resolve) => self.dispatchEvent(Object.assign(event, { waitUntil: resolve })));
      return self.opened.pop();
    }, title);
  for (const broken of ["{", "null", '{"code":"../x"}']) {
    await expectPushed(broken, [rematch, other, turn], 2);
    expect(await click("Mancala")).toBe("a tab");
    await expect.poll(() => notifications(page)).toEqual([rematch, turn]);
  }
  expect(await click("Another game?")).toBe("a tab");
  await expect(page).toHaveURL(`/room/${ama.code}`);
  await expect(board(page)).toBeVisible();
  // That tab is now in a game, and only that game's alert leads to it.
  expect(await click("Your turn")).toBe(`/room/${ben.code}`);
  await expectPushed({ code: ama.code, event: "rematch", rival: "Ama" }, [rematch], 2);
  expect(await click("Another game?")).toBe("a tab");
  await expect.poll(() => notifications(page)).toEqual([]);
});

test("the switch says when it fails, and a room dismissed offline stops its alerts until it is back", async ({
  phone: page,
  relay,
  network,
}) => {
  const [room] = await seatIn(page, relay, "Ama");
  await turnOn(page, room);
  await button(page, "Menu").click();
  await expect(alertsSwitch(page)).toBeEnabled();
  network.cut();
  await alertsSwitch(page).click();
  await expect(page.getByRole("dialog")).toContainText("cannot be reached");
  await expect(alertsSwitch(page)).toBeChecked();
  await button(page, "Close").click();

  await link(page, "Home").click();
  await button(page, "Remove the game with Ama").click();
  network.mend();
  await expectAlerts(room.you, false);
  await button(page, "Bring back").press("Enter");
  await expectAlerts(room.you, true);

  await openMenu(page, room.code);
  await alertsSwitch(page).uncheck();
  await expectAlerts(room.you, false);
  await expect(alertsSwitch(page)).toBeEnabled();
  expect((await saved(page, "alerts")).rooms).toEqual([]);
});

test("a subscription that the browser or the service ends is renewed, and so is one for an old key", async ({
  phone: page,
  relay,
  service,
}) => {
  const [room] = await seatIn(page, relay, "Ama");
  const expectGiven = (number) =>
    expect
      .poll(async () => (await saved(page, "alerts")).rooms[0].endpoint)
      .toBe(`${service.origin}/${number}`);
  await turnOn(page, room);
  await link(page, "Home").click();
  await page.evaluate(() => localStorage.removeItem("push.endpoint"));
  await wake(page);
  await expectGiven(2);

  service.status = 410;
  await room.you.sow("1");
  await room.rival.sow("1");
  await expectGiven(3);
  expect(service.received.map(({ path }) => path)).toEqual(["/2"]);
  await expectAlerts(room.you, true);

  await page.context().route("**/api/v1/push", (route) => route.fulfill({ json: { key: "another" } }));
  await wake(page);
  await expectGiven(4);
  expect(await page.evaluate(() => localStorage.getItem("push.key"))).toBe("another");
});

test("the switch explains why there can be no alerts", async ({ newPlayer, relay, service }) => {
  const blocked = () => Object.defineProperty(Notification, "permission", { value: "denied" });
  const expectReason = async (reason, script, options) => {
    const page = await newPlayer("Kofi", options);
    await service.serve(page);
    await page.addInitScript(script);
    await openMenu(page, (await seatIn(page, relay, "Ama"))[0].code);
    await expect(page.getByRole("dialog")).toContainText(reason);
    await expect(alertsSwitch(page)).toHaveCount(0);
    await page.close();
  };
  await expectReason("install Mancala first", withoutPush, IPHONE);
  await expectReason("This browser cannot show alerts", withoutPush);
  await expectReason("Alerts are blocked", blocked);
  await relay.restart({ args: [] });
  await expectReason("does not send alerts", withoutPush, IPHONE);
});

test("an iPhone's browser is invited to install the app, and can say no", async ({ newPlayer, relay }) => {
  const page = await newPlayer("Kofi", IPHONE);
  await page.addInitScript(withoutPush);
  const [{ code }] = await seatIn(page, relay, "Ama");
  await enter(page, code);
  await sow(page, "s1");
  const invitation = page.locator(".alerts-invitation");
  await expect(invitation).toContainText("install Mancala first");
  await expect(invitation.getByRole("button")).toHaveText(["Not now"]);
  await expectFits(page);
  await button(page, "Not now").click();
  await expect(invitation).toHaveCount(0);
  expect((await saved(page, "alerts")).answered).toEqual([code]);
});
