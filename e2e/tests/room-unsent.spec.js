// What a room shows of a move that the relay does not have yet.
import { open } from "../support/fixtures.js";
import { button, expectPosition, link, sow, status } from "../support/play.js";
import {
  AFTER,
  enter,
  expect,
  expectAllAt,
  note,
  playMoves,
  resign,
  startGame,
  test,
} from "../support/rooms.js";

const CHAIN = "1,6,6,6,5,4,0/4,4,0,5,5,0,2/s";

/** Lets the app load, while the relay is out of its `reach`: "none", or "hears" its rooms but no command. */
async function unreliableRelay(page) {
  const relay = { reach: "all" };
  await page.route("**/api/**", (route) => (relay.reach === "all" ? route.continue() : route.abort()));
  await page.routeWebSocket(/\/socket/, (route) => {
    if (relay.reach === "none") return route.close();
    const server = route.connectToServer();
    route.onMessage((text) => (relay.reach === "all" || !/"sow"/.test(text)) && server.send(text));
  });
  return relay;
}

test("a chain made offline is marked as not sent, shows after a reload, and arrives once", async ({
  host,
  guest,
  network,
}) => {
  const relay = await unreliableRelay(guest);
  const code = await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  relay.reach = "none";
  network.cut();
  await sow(guest, "n3", "n6");
  await expect(note(guest)).toHaveText("Your move is not sent yet");

  network.mend();
  await open(guest, `/room/${code}`);
  await expect(guest.getByRole("main")).toContainText("Your move is not sent yet");
  relay.reach = "hears";
  await expectPosition(guest, CHAIN);
  await expect(note(guest)).toHaveText("Your move is not sent yet");
  await expectPosition(host, AFTER[1]);

  relay.reach = "all";
  await expectAllAt([host, guest], CHAIN);
  await expect(note(guest)).toHaveText("Games: You 0, Ama 0");
  await expect(guest.getByRole("alert")).toHaveCount(0);
});

test("a second tab shows a move that the first could not send, and sends it", async ({ host, guest }) => {
  const relay = await unreliableRelay(guest);
  const code = await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  const second = await guest.context().newPage();
  await enter(second, code);
  relay.reach = "hears";
  await sow(guest, "n1");
  await expectAllAt([second, host], AFTER[11]);
});

test("giving up offline shows at once, and arrives with the rematch that followed it", async ({
  host,
  guest,
  network,
}) => {
  await startGame({ host, guest });
  network.cut();
  await resign(guest);
  await expect(status(guest)).toContainText("You gave up. Ama wins");
  await expect(note(guest)).toHaveText("You gave up. Not sent yet");
  await button(guest, "Rematch").click();
  await expect(button(guest, "Rematch")).toBeDisabled();

  const address = guest.url();
  await guest.goto("about:blank");
  network.mend();
  await guest.goto(address);
  await expect(status(host)).toContainText("Kofi gave up. You win");
  await expect(note(host)).toHaveText("Kofi wants a rematch");
  await expect(host).toHaveTitle(/^Kofi wants a rematch/);
  await expect(note(guest)).toHaveText("Waiting for Ama…");
});

test("a review leads back to its room, after a reload too, and is shared without it", async ({
  host,
  guest,
}) => {
  const code = await startGame({ host, guest }, { seeds: 3 });
  await playMoves({ host, guest }, "6");
  await resign(host);
  await button(guest, "Rematch").click();
  await link(guest, "Review").click();
  await expect(note(host)).toHaveText("Kofi wants a rematch");
  await button(guest, "Next move").press("End");
  await expect(guest).toHaveURL(/&at=/);
  await guest.reload();
  await button(guest, "Share").click();
  expect(await guest.getByLabel("Link", { exact: true }).inputValue()).not.toContain(code);
  await button(guest, "Close").click();
  await link(guest, "Back to the room").click();
  await expect(note(guest)).toHaveText("Waiting for Ama…");
});

test("a move is delivered though its room's page cannot be loaded", async ({ host, newPlayer }) => {
  const guest = await newPlayer("Kofi", { serviceWorkers: "block" });
  const relay = await unreliableRelay(guest);
  await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  relay.reach = "hears";
  await sow(guest, "n1");
  await expect(note(guest)).toHaveText("Your move is not sent yet");
  await guest.route("**/split_rooms.wasm", (route) => route.abort());
  await guest.reload();
  await expect(guest.getByRole("alert")).toContainText("Check your internet");
  relay.reach = "all";
  await expectPosition(host, AFTER[11]);
});
