// What is done in a room with no network arrives once, from whatever page is open later.
import { expectAccessible } from "../support/axe.js";
import { expectFits } from "../support/fit.js";
import { readyForOffline } from "../support/builds.js";
import { open } from "../support/fixtures.js";
import { button, expectPosition, link, sow } from "../support/play.js";
import {
  AFTER,
  enter,
  expect,
  playMoves,
  resign,
  SHORT_GAME,
  startGame,
  stopTimers,
  test,
} from "../support/rooms.js";
import { fillStorage } from "../support/saves.js";
import { row, saved, seatIn, wake } from "../support/seats.js";

const reminder = (page) => page.locator(".reminder");
const expectAt = (seat, fields) => expect.poll(() => seat.entry()).toMatchObject(fields);
const expectAllSent = (page) => expect.poll(() => saved(page, "outbox")).toEqual([]);

test("a last move and a rematch made offline arrive from the review, after a reload", async ({
  newPlayer,
  relay,
  network,
}) => {
  const page = await newPlayer("Kofi", { baseURL: network.url, serviceWorkers: "allow" });
  const [{ code, you, rival }] = await seatIn(page, relay, { name: "Ama", seeds: 3 });
  for (const pit of SHORT_GAME.moves.slice(0, -1)) {
    await ((await you.entry()).turn === "south" ? you : rival).sow(pit);
  }
  await enter(page, code);
  await readyForOffline(page);
  network.cut();
  await sow(page, `s${SHORT_GAME.moves.at(-1)}`);
  await button(page, "Rematch").click();
  await link(page, "Review").click();
  await expect(reminder(page)).toContainText("Your move has not been sent yet");
  await page.reload();
  await expect(reminder(page)).toContainText("Your move has not been sent yet");
  await expectAccessible(page);

  network.mend();
  await expectAt(you, { moves: SHORT_GAME.moves, phase: "over", rematch: ["south"] });
  await expect(reminder(page)).toHaveCount(0);
  await expectAllSent(page);
  expect(await saved(page, "history")).toMatchObject([{ played: (await you.entry()).ended }]);
});

test("a whole turn and a resignation count once, though two tabs send them and answers are lost", async ({
  guest: page,
  relay,
  network,
}) => {
  const [{ code, you }] = await seatIn(page, relay, "Ama");
  await enter(page, code);
  const other = await page.context().newPage();
  await open(other);
  await expect(row(other, code)).toContainText("Your turn");
  network.cut();
  await sow(page, "s3", "s6");
  await resign(page);
  await link(page, "Home").click();
  for (const tab of [page, other]) await expect(row(tab, code)).toContainText("Not sent yet");
  await expect(page).toHaveTitle("Mancala");

  let lost = 0;
  await page.context().route("**/commands", async (route) => {
    const url = route.request().url().replace(network.url, relay.url);
    await page.request.post(url, { data: route.request().postDataJSON() });
    lost++;
    await route.abort();
  });
  await expect.poll(() => lost).toBeGreaterThan(1);
  await page.context().unrouteAll({ behavior: "ignoreErrors" });
  network.mend();
  await expectAt(you, { moves: "36", result: { winner: "north", reason: "resigned" } });
  for (const tab of [page, other]) {
    await expect(row(tab, code)).toContainText("Finished");
    await expect(tab.locator(".notice")).toHaveCount(0);
  }
  expect(await saved(page, "history")).toHaveLength(1);
});

test("a move of a very first game arrives from Home, though the sender had yet to be fetched", async ({
  host,
  guest,
  network,
}) => {
  const code = await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  network.cut();
  await sow(guest, "n1");
  await link(guest, "Home").click();
  await expect(guest.getByText("Your move is saved, but not sent yet")).toBeVisible();
  network.mend();
  await expectPosition(host, AFTER[11]);
  await expect(row(guest, code)).toContainText("Their turn");
  await expect(guest.getByText("not sent yet")).toHaveCount(0);
});

test("a move waits for no timer once the phone wakes", async ({ guest: page, relay, network }) => {
  const [{ code, you }] = await seatIn(page, relay, "Ama");
  await page.clock.install();
  await open(page);
  await row(page, code).filter({ hasText: "Your turn" }).getByRole("link").click();
  await expect(button(page, "Give up")).toBeVisible();
  network.cut();
  await sow(page, "s1");
  await link(page, "Home").click();
  await expect(row(page, code)).toContainText("Not sent yet");
  await stopTimers(page);
  network.mend();
  await wake(page);
  await expectAt(you, { moves: "1" });
  await expect(row(page, code)).toContainText("Their turn");
});

test("a move that can no longer be played is explained", async ({ guest: page, relay, network }) => {
  const rooms = await seatIn(page, relay, "Ama", "Ben", "Cy");
  await open(page);
  await page.route("**/commands", (route) => route.abort());
  await expect(page).toHaveTitle("(3) Mancala");
  for (const { code } of rooms) {
    network.mend();
    await row(page, code).getByRole("link").click();
    await expect(button(page, "Give up")).toBeVisible();
    network.cut();
    await sow(page, "s3", "s6");
    await link(page, "Home").click();
  }
  const [ama, ben, cy] = rooms;
  await ama.rival.resign();
  await ben.you.sow("2");
  await cy.you.moveToAnotherDevice();
  await page.unrouteAll();
  network.mend();
  await wake(page);
  await expectAllSent(page);
  expect((await page.locator(".notice p").allTextContents()).sort()).toEqual([
    "Your move against Ama was not played. The game had already ended.",
    "Your move against Ben was not played. The game had already gone on without it.",
    "Your move against Cy was not played. The room has closed, or your seat has moved to another device.",
  ]);
  await expectAt(ben.you, { moves: "2" });
});

test("with storage full a move is sent from memory, and the player is told to stay", async ({
  guest: page,
  relay,
  network,
}) => {
  const [{ code, you }] = await seatIn(page, relay, "Ama");
  await open(page);
  await row(page, code).filter({ hasText: "Your turn" }).getByRole("link").click();
  await expect(button(page, "Give up")).toBeVisible();
  await fillStorage(page);
  network.cut();
  await sow(page, "s1");
  await link(page, "Home").click();
  await page.getByRole("link", { name: "Play with Friend" }).click();
  await expect(reminder(page)).toContainText("Keep this page open");
  await button(page, "Dismiss").first().click();
  await expectFits(page);
  network.mend();
  await expectAt(you, { moves: "1" });
  await expect(reminder(page)).toHaveCount(0);
});

test("a relay that takes no commands by request gets the move when its room is opened", async ({
  guest: page,
  relay,
  network,
}) => {
  const [{ code, you }] = await seatIn(page, relay, "Ama");
  const json = { code: "bad_message", message: "No such route.", detail: "no_such_route" };
  await page.route("**/commands", (route) => route.fulfill({ status: 404, json }));
  await open(page);
  await row(page, code).filter({ hasText: "Your turn" }).getByRole("link").click();
  await expect(button(page, "Give up")).toBeVisible();
  network.cut();
  await sow(page, "s1");
  await link(page, "Home").click();
  network.mend();
  await expect(page.getByRole("alert")).toContainText("Open your game with Ama");
  await row(page, code).getByRole("link").click();
  await expectAt(you, { moves: "1" });
  await expectAllSent(page);
});
