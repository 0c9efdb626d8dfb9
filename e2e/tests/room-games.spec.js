// The other four games online, with fair starts and Mangala's match.
import { open } from "../support/fixtures.js";
import { board, button, expectPosition, link, positionOf, sow, status } from "../support/play.js";
import { enter, expect, expectAllAt, note, playMoves, resign, start, test } from "../support/rooms.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const introduction = (page) => page.locator(".about-game");

/** Makes a room with the choices on show, and returns its code. */
async function make(host) {
  await button(host, "Make a room").click();
  await expect(host).toHaveURL(/\/room\/\d{6}$/);
  return host.url().slice(-6);
}

async function playWholeGame(players, moves, end) {
  await playMoves(players, moves);
  await expectAllAt([players.host, players.guest], end);
}

async function bothPress({ host, guest }, name) {
  await Promise.all([host, guest].map((page) => button(page, name).click()));
  for (const page of [host, guest]) await expect(button(page, "Give up")).toBeVisible();
}

test("empty capture is named to the guest, played to its end, and kept for the review", async ({
  host,
  guest,
}) => {
  await open(host, "/online?rules=empty-capture&seeds=3");
  await enter(guest, await make(host));
  await expect(heading(guest)).toHaveText("Empty capture · Lobby");
  await expect(introduction(guest)).toContainText("Like Kalah");
  await expect(link(guest, "How to play Empty capture")).toHaveAttribute("href", /rules=empty-capture/);
  await start({ host, guest });
  await expect(host).toHaveTitle(/^Your turn · Empty capture/);
  await playWholeGame({ host, guest }, "414155631", "0,0,0,0,0,0,8/0,0,0,0,0,0,28/-/empty-capture");
  await expect(link(host, "Review")).toHaveAttribute("href", /position=3\/empty-capture&moves=414155631/);
  await open(guest, "/history");
  await expect(guest.getByRole("link", { name: /Empty capture.*Ama Won/ })).toBeVisible();
});

test("Avalanche's host can end a slow game in one turn, and the friend still gets a rematch", async ({
  host,
  guest,
}) => {
  await open(host, "/online?rules=avalanche");
  await host.getByLabel("Fair start").uncheck();
  await host.getByRole("radio", { name: "Take your time" }).check();
  const code = await make(host);
  await expect(board(host)).toBeVisible();
  for (const key of "355646645612456") {
    const before = await positionOf(host);
    await host.keyboard.press(key);
    await expect(board(host)).not.toHaveAttribute("data-position", before);
  }
  await enter(guest, code);
  await expectAllAt([host, guest], "0,0,0,0,0,0,21/0,0,0,0,0,0,27/-/avalanche");
  await bothPress({ host, guest }, "Rematch");
  await expectAllAt([host, guest], "4,4,4,4,4,4,0/4,4,4,4,4,4,0/n/avalanche");
});

test("Avalanche has a fair start by default, which a rematch replays with the other opener", async ({
  host,
  guest,
}) => {
  await open(host, "/online");
  await button(host, "Game: Kalah").click();
  await host.getByRole("button", { name: /^Avalanche/ }).click();
  await expect(host.getByLabel("Fair start")).toBeChecked();
  await enter(guest, await make(host));
  await expect(introduction(guest)).toContainText("going first is no help");
  await start({ host, guest });
  const dealt = await positionOf(guest);
  expect(dealt).toMatch(/^((?:[1-9],){6}0)\/\1\/s\/avalanche$/);
  expect(dealt).not.toMatch(/^(\d,)\1{5}/);
  await expect(note(guest)).toHaveText("Fair start");
  await playMoves({ host, guest }, "1");
  await resign(guest);
  await bothPress({ host, guest }, "Rematch");
  await expectAllAt([host, guest], dealt.replace("/s/", "/n/"));
  await playMoves({ host, guest }, "1");
});

test("a slow game of Oware is introduced, listed on Home, and ends by repetition in a tunnel", async ({
  host,
  guest,
  network,
  newPlayer,
}) => {
  await open(host, "/online?rules=oware");
  await host.getByRole("radio", { name: "Take your time" }).check();
  const code = await make(host);
  await sow(host, "s3");
  await host.getByRole("dialog", { name: "Oware · Now invite a friend" }).getByText("Done").click();
  await link(host, "Home").click();

  await enter(guest, code);
  await expect(heading(guest)).toHaveText(`Oware · ${code.slice(0, 3)} ${code.slice(3)}`);
  await expect(introduction(guest)).toContainText("West Africa");
  await sow(guest, "n6");
  await expect(introduction(guest)).toHaveCount(0);
  const listed = host.locator(`[data-room="${code}"][data-turn=you]`);
  await listed.getByRole("link", { name: /^Oware · Kofi/ }).click();
  await expectPosition(host, await positionOf(guest));
  await playMoves({ host, guest }, "2564514322116611526324354");

  const [watcher, end] = [await newPlayer("Esi"), "0,0,0,0,0,0,25/0,0,0,0,0,0,23/-/oware"];
  await enter(watcher, code);
  network.cut();
  await sow(guest, "n6");
  await expectPosition(guest, end);
  await expect(note(guest)).toHaveText("Your move is not sent yet");
  network.mend();
  await expectAllAt([host, watcher], end);
  await expect(host.locator(".headline")).toContainText("You win");
  await expect(status(watcher)).toContainText("The board has repeated");
});

test("Mangala's match goes to five games, and then another begins", async ({ host, guest, relay }) => {
  await open(host, "/online?rules=mangala&match=1");
  const code = await make(host);
  await enter(guest, code);
  await start({ host, guest });
  await expect(note(guest)).toHaveText("Game 1 of 5 · You 0, Ama 0");
  await playWholeGame({ host, guest }, "21341664563", "0,0,0,0,0,0,30/0,0,0,0,0,0,18/-/mangala");
  await expect(guest.locator(".match-outcome")).toHaveText("Ama leads the match, 1 to 0.");
  await button(host, "Next game").click();
  await expect(note(guest)).toHaveText("Ama is ready for the next game");
  await button(guest, "Next game").click();
  await expect(note(host)).toHaveText("Game 2 of 5 · You 1, Kofi 0");
  await expectPosition(host, "4,4,4,4,4,4,0/4,4,4,4,4,4,0/n/mangala");

  const send = async (page, type, game) => {
    const token = await page.evaluate(() => JSON.parse(localStorage["mancala.rooms"]).data.token);
    const data = { token, command: { type, game } };
    await expect(await host.request.post(`${relay.url}/api/v1/rooms/${code}/commands`, { data })).toBeOK();
  };
  for (const game of [2, 3, 4]) {
    await send(host, "resign", game);
    for (const page of [host, guest]) await send(page, "rematch", game);
  }
  await send(guest, "resign", 5);
  await expect(guest.locator(".match-outcome")).toHaveText("You win the match, 3 to 2!");
  await bothPress({ host, guest }, "Rematch");
  await expect(note(host)).toHaveText("Game 1 of 5 · You 0, Kofi 0");
});

test("a relay that ignores the game is explained, and no room of Kalah is entered", async ({ host }) => {
  await host.route("**/api/v1/rooms", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), rules: undefined } }),
  );
  await open(host, "/online?rules=oware");
  await button(host, "Make a room").click();
  await expect(host.getByRole("alert")).toContainText("too old for that game");
  await expect(host).toHaveURL(/\/online/);
});
