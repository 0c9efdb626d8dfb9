// Home, the title and the history follow the player's rooms from outside them.
import { expectAccessible } from "../support/axe.js";
import { expectFits } from "../support/fit.js";
import { open } from "../support/fixtures.js";
import { button, link } from "../support/play.js";
import { enter, expect, stopTimers, test } from "../support/rooms.js";
import { row, saved, seatIn, wake } from "../support/seats.js";

const rows = (page) => page.locator(".waiting").getByRole("listitem");
const outOfReach = (page) => page.getByText("The game server cannot be reached");

/** Each socket and request with which a page asks about its seats. */
function recordAsking(page) {
  const asked = [];
  page.on("websocket", (socket) => socket.url().endsWith("/seats/socket") && asked.push("socket"));
  page.on("request", (request) => request.url().endsWith("/api/v1/seats") && asked.push("request"));
  return asked;
}

test("Home, the title and the badge follow the rivals' moves on one socket, unseen by them", async ({
  guest: page,
  relay,
}) => {
  const [ama, ben] = await seatIn(page, relay, "Ama", "Ben");
  for (const { you } of [ama, ben]) await you.sow("1");
  await page.addInitScript(() => (navigator.setAppBadge = async (count) => void (window.badge = count)));
  const asked = recordAsking(page);
  await open(page);
  await expect(rows(page)).toHaveText([/Ama.*Their turn/, /Ben.*Their turn/]);
  await expect(page).toHaveTitle("Mancala");

  await ben.rival.sow("1");
  await expect(rows(page)).toHaveText([/Ben.*Your turn/, /Ama.*Their turn/]);
  await expect(row(page, ben.code)).toHaveAttribute("data-turn", "you");
  await expect(row(page, ama.code)).not.toHaveAttribute("data-turn");
  await expect(page).toHaveTitle("(1) Mancala");
  expect((await ama.rival.visit("room")).players.south.online).toBe(false);

  await link(page, "How to play").click();
  await ama.rival.sow("1");
  await expect(page).toHaveTitle("(2) How to play · Mancala");
  await expect.poll(() => page.evaluate(() => window.badge)).toBe(2);
  expect(asked).toEqual(["socket"]);
});

test("finished rooms push none that wait off Home, and a seat that has moved is not the player's", async ({
  guest: page,
  relay,
}) => {
  const rooms = await seatIn(page, relay, ..."ABCDEFGH");
  for (const { rival } of rooms.slice(0, 4)) await rival.resign();
  await open(page);
  await expect(rows(page)).toHaveText(Array(4).fill(/Your turn/));
  await expect(link(page, "4 more games")).toBeVisible();
  await expectFits(page);

  for (const { you } of rooms.slice(6)) await you.moveToAnotherDevice();
  await expect(page.locator('[data-turn="you"]')).toHaveCount(2);
  await expect(page).toHaveTitle("(2) Mancala");
  await page.getByRole("link", { name: "more games" }).click();
  await expect(page.locator("[data-room]")).toHaveCount(6);
  expect((await saved(page, "rooms")).rooms).toHaveLength(6);
});

test("with the relay out of reach Home says so, and asks by a request before it tries a socket", async ({
  guest: page,
  relay,
  network,
}) => {
  const [ama, ben] = await seatIn(page, relay, "Ama", "Ben");
  await ben.you.sow("1");
  await open(page);
  await expect(row(page, ben.code)).toContainText("Their turn");
  const asked = recordAsking(page);
  network.cut();
  await expect(outOfReach(page)).toBeVisible();
  await expect(row(page, ben.code)).not.toContainText("turn");
  await expect(row(page, ama.code)).toContainText("Your turn");
  await expectFits(page);
  await expectAccessible(page);
  await ben.rival.sow("1");
  await expect.poll(() => asked.length).toBeGreaterThan(1);
  expect(asked).not.toContain("socket");

  network.mend();
  await expect(row(page, ben.code)).toHaveAttribute("data-turn", "you");
  await expect(outOfReach(page)).toBeHidden();
  await expect.poll(() => asked.at(-1)).toBe("socket");
});

test("a socket that died unseen is replaced at once on waking, or else by the heartbeat", async ({
  guest: page,
  relay,
  network,
}) => {
  const [ama, ben] = await seatIn(page, relay, "Ama", "Ben");
  for (const { you } of [ama, ben]) await you.sow("1");
  await page.clock.install();
  await open(page);
  await expect(row(page, ama.code)).toContainText("Their turn");
  await stopTimers(page);
  network.stall();
  await ama.rival.sow("1");
  await wake(page);
  await expect(row(page, ama.code)).toHaveAttribute("data-turn", "you");

  network.stall();
  await ben.rival.sow("1");
  await expect(async () => {
    await page.clock.runFor(5000);
    expect(await row(page, ben.code).getAttribute("data-turn")).toBe("you");
  }).toPass({ intervals: [50] });
});

test("a relay without the socket is asked again and again", async ({ guest: page, relay }) => {
  const [{ code, you, rival }] = await seatIn(page, relay, "Ama");
  await you.sow("1");
  await page.routeWebSocket(/seats\/socket/, (socket) => socket.close());
  await page.route("**/api/v1/seats", async (route) => {
    const { side, phase, turn } = await you.entry();
    await route.fulfill({ json: { rooms: [{ code, side, phase, turn }] } });
  });
  await open(page);
  await expect(row(page, code)).toContainText("Their turn");
  await rival.sow("1");
  await expect(row(page, code)).toHaveAttribute("data-turn", "you");
  await expect(outOfReach(page)).toBeHidden();
});

test("a dismissed room stays away while another tab plays it, until it is brought back or opened", async ({
  guest: page,
  relay,
}) => {
  const [ama, ben] = await seatIn(page, relay, "Ama", "Ben");
  await ama.you.sow("1");
  await open(page);
  const other = await page.context().newPage();
  await enter(other, ama.code);
  await button(page, "Remove the game with Ama").click();
  await expect(rows(page)).toHaveText([/Ben/, /Ama.*Removed/]);
  await expect(button(page, "Bring back")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(row(page, ama.code)).toContainText("Their turn");

  await button(page, "Remove the game with Ama").click();
  await ama.rival.resign();
  await expect(button(other, "Rematch")).toBeVisible();
  await page.reload();
  await expect(row(page, ben.code)).toContainText("Your turn");
  await expect(rows(page)).toHaveCount(1);
  expect(await saved(page, "history")).toHaveLength(1);

  await enter(page, ama.code);
  await link(page, "Home").click();
  await expect(row(page, ama.code)).toContainText("Finished");
});

test("a game that ended a week ago reaches the history once, with its date, and stays deleted", async ({
  guest: page,
  relay,
  network,
}) => {
  const [{ code, you, rival }] = await seatIn(page, relay, "Ama");
  await you.sow("1");
  const { ended } = await rival.resign();
  await page.context().clock.install({ time: ended + 7 * 24 * 3600_000 });
  network.delay = 20;
  const other = await page.context().newPage();
  await open(page, "/history");
  await open(other);
  await expect(page.locator('a[href^="review"]')).toHaveText([/Ama.*Won/]);
  await expect(row(other, code)).toContainText("Finished");
  expect(await saved(page, "history")).toMatchObject([{ played: ended, game: { moves: "1" } }]);

  await button(page, "Tidy up").click();
  await button(page, "Delete").click();
  await button(page, "Yes, delete").click();
  await rival.rematch();
  for (const tab of [page, other]) await expect(row(tab, code)).toContainText("Wants a rematch");
  await enter(other, code);
  expect(await saved(page, "history")).toEqual([]);
});

test("a rematch request is seen from the review, from Home and in the title", async ({
  guest: page,
  relay,
  network,
}) => {
  const [{ code, you, rival }] = await seatIn(page, relay, "Ama");
  await you.sow("1");
  await rival.resign();
  await enter(page, code);
  await link(page, "Review").click();
  await expect(button(page, "Next move")).toBeVisible();
  network.cut();
  await rival.rematch();
  network.mend();
  const reminder = page.locator(".reminder");
  await expect(reminder).toContainText("Ama wants a rematch");
  await expect(page).toHaveTitle(/^\(1\) Ama wants a rematch · /);

  await open(page);
  await expect(row(page, code)).toContainText("Wants a rematch");
  await expect(reminder).toHaveCount(0);
  await page.goBack();
  await link(page, "Open").click();
  await button(page, "Rematch").click();
  await expect.poll(async () => (await you.entry()).game).toBe(2);
  await expect(page).not.toHaveTitle(/rematch/);
});
