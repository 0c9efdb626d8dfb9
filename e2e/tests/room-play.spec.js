// Games in a room, over a network that works.
import { open } from "../support/fixtures.js";
import {
  button,
  expectPosition,
  link,
  pit,
  playablePits,
  playToEnd,
  sow,
  status,
  stores,
} from "../support/play.js";
import {
  AFTER,
  enter,
  expect,
  expectAllAt,
  makeRoom,
  note,
  playMoves,
  recordPositions,
  resign,
  seats,
  SHORT_GAME,
  start,
  startGame,
  test,
  typeCode,
} from "../support/rooms.js";

const store = (page, owner) => page.getByRole("img", { name: `${owner} store` });

/** Checks that the near row runs left to right below the far one, each with its owner's name. */
async function expectSeating(page, [near, nearName], [far, farName]) {
  const [first, last, opposite] = await Promise.all(
    [`${near}1`, `${near}6`, `${far}6`].map((id) => pit(page, id).boundingBox()),
  );
  expect(first.x).toBeLessThan(last.x);
  expect(first.y).toBeGreaterThan(opposite.y);
  const plate = (name) => page.locator(".plate", { hasText: name }).boundingBox();
  expect((await plate(nearName)).y).toBeGreaterThan((await plate(farName)).y);
}

test("each seat has its own row, keys, names and result, and keeps the game to review", async ({
  host,
  guest,
}) => {
  const players = { host, guest };
  await startGame(players, { seeds: 3 });
  await expectSeating(host, ["s", "You"], ["n", "Kofi"]);
  await expectSeating(guest, ["n", "You"], ["s", "Ama"]);
  await expect(status(host)).toContainText("Your turn");
  await expect(status(guest)).toContainText("Ama’s turn");
  await expect(playablePits(host)).toHaveCount(6);
  await expect(playablePits(guest)).toHaveCount(0);
  for (const name of ["Hint", "Undo"]) await expect(button(host, name)).toHaveCount(0);

  await playMoves(players, SHORT_GAME.moves.slice(0, 1));
  await expect(status(host)).toContainText("Pit 6. You moved 3 seeds.");
  await expect(status(guest)).toContainText("Pit 1. Ama moved 3 seeds.");
  await expect(pit(guest, "n1")).toHaveAccessibleName("Your pit 1, 4 seeds");
  await expect(pit(host, "n1")).toHaveAccessibleName("Kofi’s pit 6, 4 seeds");

  await playMoves(players, SHORT_GAME.moves.slice(1));
  await expectAllAt([host, guest], SHORT_GAME.end);
  await expect(status(host)).toContainText("Kofi wins, 22 to 14");
  await expect(status(guest)).toContainText("You win, 22 to 14");
  await expect(store(host, "Your")).toHaveAccessibleName("Your store, 14 seeds");
  await expect(store(guest, "Your")).toHaveAccessibleName("Your store, 22 seeds");
  await expect(store(guest, "Ama’s")).toHaveAccessibleName("Ama’s store, 14 seeds");
  await expect(note(host)).toHaveText("Games: You 0, Kofi 1");
  await expect(note(guest)).toHaveText("Games: You 1, Ama 0");

  await link(guest, "Review").click();
  await expect(guest).toHaveURL(new RegExp(`/review\\?.*moves=${SHORT_GAME.moves}.*side=north`));
  await button(guest, "Next move").press("End");
  await expectPosition(guest, SHORT_GAME.end);

  // Seeing the result a second time must not file the game twice.
  await host.reload();
  await expectPosition(host, SHORT_GAME.end);
  await open(host, "/history");
  const games = host.getByRole("link", { name: /^Kofi (Won|Lost)/ });
  await expect(games).toHaveText([/Lost 14–22/]);
  await games.click();
  await expect(host).toHaveURL(new RegExp(`/review\\?.*moves=${SHORT_GAME.moves}`));
});

test("a friend types the code, and the two tap their way through a game on phones", async ({ newPlayer }) => {
  const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
  const [host, guest] = [await newPlayer("", phone), await newPlayer("", phone)];
  const code = await makeRoom(host);
  await open(guest, "/");
  await guest.getByRole("link", { name: "Play Online" }).click();
  await typeCode(guest, code);
  await start({ host, guest });

  const [end, guestsEnd] = await Promise.all([playToEnd(host), playToEnd(guest)]);
  expect(guestsEnd).toBe(end);
  const { south, north } = stores(end);
  expect(south + north).toBe(48);
  const [winner, loser] = south > north ? [host, guest] : [guest, host];
  const score = `${Math.max(south, north)} to ${Math.min(south, north)}`;
  await expect(status(winner)).toContainText(`You win, ${score}`);
  await expect(status(loser)).toContainText(`Your friend wins, ${score}`);
});

test("sowings that arrive together are shown one by one, and a resignation comes after them", async ({
  host,
  network,
  newPlayer,
}) => {
  const animated = { baseURL: network.url, reducedMotion: "no-preference", settings: { speed: "fast" } };
  const guest = await newPlayer("Kofi", animated);
  await startGame({ host, guest });
  const shown = await recordPositions(guest);
  network.cut();
  await sow(host, "s3", "s6");
  await resign(host);
  await expect(status(host)).toContainText("You gave up");
  network.mend();
  await expect(status(guest)).toContainText("Ama gave up. You win");
  expect(await shown()).toEqual([AFTER[3], AFTER[36]]);
});

test("a rematch needs both players, the other side opens it, and the score runs on", async ({
  host,
  guest,
}) => {
  await startGame({ host, guest });
  await button(guest, "Give up").click();
  await button(guest, "Keep playing").click();
  await playMoves({ host, guest }, "1");
  await resign(guest);
  await expect(status(host)).toContainText("Kofi gave up. You win");
  await expect(status(guest)).toContainText("You gave up. Ama wins");
  await expect(playablePits(guest)).toHaveCount(0);

  await button(guest, "Rematch").click();
  await expect(note(guest)).toHaveText("Waiting for Ama…");
  await expect(note(host)).toHaveText("Kofi wants a rematch");
  await expectPosition(host, AFTER[1]);
  await button(host, "Rematch").click();
  await expectAllAt([host, guest], "4,4,4,4,4,4,0/4,4,4,4,4,4,0/n");
  await expect(note(host)).toHaveText("Games: You 1, Kofi 0");
  await expect(status(host)).toHaveText("Kofi’s turn");

  await playMoves({ host, guest }, "11");
  await resign(host);
  await expect(note(guest)).toHaveText("Games: You 1, Ama 1");
  for (const page of [host, guest]) await button(page, "Rematch").click();
  await expectAllAt([host, guest], AFTER[""]);
});

test("a watcher follows the game, and can neither play nor react", async ({ host, guest, newPlayer }) => {
  const code = await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  const watcher = await newPlayer("Esi");
  await enter(watcher, code);
  await expect(note(watcher)).toHaveText("Watching · Games: Ama 0, Kofi 0");
  await expect(note(host)).toContainText("1 person watching");
  await expect(status(watcher)).toContainText("Kofi’s turn");
  await expect(playablePits(watcher)).toHaveCount(0);
  await expect(watcher.getByRole("button", { name: /Give up|React|Ask for/ })).toHaveCount(0);

  await watcher.keyboard.press("2");
  await playMoves({ host, guest }, "1");
  await expectPosition(watcher, AFTER[11]);
  await resign(host);
  await expect(status(watcher)).toContainText("Ama gave up. Kofi wins");
  await expect(button(watcher, "Rematch")).toHaveCount(0);
  await watcher.close();
  await expect(note(host)).toHaveText("Games: You 0, Kofi 1");
});

test("reactions are a few fixed phrases, and can be muted", async ({ host, guest }) => {
  await startGame({ host, guest });
  await button(host, "React").click();
  await expect(host.getByRole("dialog").getByRole("textbox")).toHaveCount(0);
  await button(host, "Hello!").click();
  await expect(guest.getByText("Ama: Hello!")).toBeVisible();

  await button(guest, "React").click();
  await guest.getByLabel("Show reactions").uncheck();
  await guest.reload();
  await expectPosition(guest, AFTER[""]);
  await button(host, "React").click();
  await button(host, "Wow!").click();
  // The sowing comes down the same socket, so the reaction has arrived by the time that it shows.
  await sow(host, "s1");
  await expectPosition(guest, AFTER[1]);
  expect(await guest.getByText("Wow!").count()).toBe(0);
});

test("a name that looks like markup stays text", async ({ host, newPlayer }) => {
  const name = "<b>&lt;</b>";
  const guest = await newPlayer(name);
  await enter(guest, await makeRoom(host));
  await expect(seats(host).last()).toHaveText(`${name} here`);
  await start({ host, guest });
  await playMoves({ host, guest }, "11");
  await expect(status(host)).toContainText(`${name} moved`);
  await expect(host.locator(".plate", { hasText: name })).toBeVisible();
  await resign(guest);
  await expect(status(host)).toContainText(`${name} gave up`);
  await open(host, "/history");
  await expect(host.getByRole("link", { name })).toHaveCount(2);
});

test("the tab's title and Home say whose turn it is, and Home leads back to the seat", async ({
  host,
  guest,
}) => {
  const code = await startGame({ host, guest });
  await expect(host).toHaveTitle(/^Your turn/);
  await expect(guest).toHaveTitle(/^Room /);
  await playMoves({ host, guest }, "1");
  await expect(guest).toHaveTitle(/^Your turn/);
  await expect(host).toHaveTitle(/^Room /);

  const room = (page) => page.locator(`a[href$="room/${code}"]`);
  await link(guest, "Home").click();
  await expect(guest).toHaveTitle("(1) Mancala");
  await expect(room(guest)).toContainText(/Ama.*Your turn/);
  await expect(note(host)).toHaveText("Kofi is away");
  await link(host, "Home").click();
  await expect(room(host)).toContainText(/Kofi.*Their turn/);

  await room(guest).click();
  await sow(guest, "n1");
  await room(host).click();
  await expectPosition(host, AFTER[11]);
});
