// No game is lost to a bad network, a sleeping phone or a crash.
import { board, button, expectPosition, playablePits, sow, status } from "../support/play.js";
import {
  AFTER,
  enter,
  expect,
  expectAllAt,
  makeRoom,
  note,
  playMoves,
  recordPositions,
  recordSent,
  resign,
  seats,
  SHORT_GAME,
  start,
  startGame,
  stopTimers,
  test,
} from "../support/rooms.js";

for (const [when, wake] of [
  ["it is unlocked", () => document.dispatchEvent(new Event("visibilitychange"))],
  ["its network returns", () => window.dispatchEvent(new Event("online"))],
]) {
  test(`a phone whose socket died unseen in the lobby sees the game as soon as ${when}`, async ({
    host,
    guest,
    network,
  }) => {
    await guest.clock.install();
    await enter(guest, await makeRoom(host));
    await stopTimers(guest);
    network.stall();
    await button(host, "Start").click();
    await sow(host, "s1");
    await expect(seats(guest)).toHaveCount(2);

    await guest.evaluate(wake);
    await expect(board(guest)).toBeVisible();
    // The move that it missed is played out, which takes timers.
    await guest.clock.resume();
    await expectPosition(guest, AFTER[1]);
    await guest.keyboard.press("1");
    await expectPosition(host, AFTER[11]);
  });
}

test("heartbeats find a dead socket, and a sowing held up on it counts once", async ({
  host,
  guest,
  network,
}) => {
  await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  network.stall();
  await sow(guest, "n1");
  await expectPosition(host, AFTER[11]);

  network.mend();
  await playMoves({ host, guest }, "23");
  await expectAllAt([host, guest], "0,0,0,7,7,6,2/1,6,5,5,5,4,0/n");
  await expect(guest.getByRole("alert")).toHaveCount(0);
});

test("a sowing whose reply is lost is sent again, and counts once", async ({ host, guest, network }) => {
  const sowings = recordSent(guest, "sow");
  await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  network.stall(["down"]);
  await sow(guest, "n3");
  await expectPosition(host, "0,5,5,5,5,4,0/4,4,0,5,5,5,1/n");
  await expect.poll(() => sowings.length).toBeGreaterThan(1);
  expect(sowings[1]).toEqual(sowings[0]);

  network.mend();
  await playMoves({ host, guest }, "6");
  await expectAllAt([host, guest], "1,6,6,6,5,4,0/4,4,0,5,5,0,2/s");
  await expect(guest.getByRole("alert")).toHaveCount(0);
});

test("a chain sown in a tunnel shows at once, and reaches the rival afterwards", async ({
  host,
  guest,
  network,
}) => {
  await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  network.cut();
  await expect(note(guest)).toContainText("Reconnecting");
  await expect(note(host)).toHaveText("Kofi is away");
  await sow(guest, "n3", "n6");
  await expectPosition(host, AFTER[1]);

  network.mend();
  await expectAllAt([host, guest], "1,6,6,6,5,4,0/4,4,0,5,5,0,2/s");
  await expect(note(guest)).toHaveText("Games: You 0, Ama 0");
  await expect(note(host)).toHaveText("Games: You 0, Kofi 0");
});

test("on a slow network, a chain sown ahead of its replies is never taken back", async ({
  host,
  guest,
  network,
}) => {
  await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  const shown = await recordPositions(guest);
  network.delay = 400;
  await guest.keyboard.type("36");
  await sow(host, "s1");
  await expect(status(guest)).toContainText("Your turn");
  expect(await shown()).toEqual([
    "0,5,5,5,5,4,0/4,4,0,5,5,5,1/n",
    "1,6,6,6,5,4,0/4,4,0,5,5,0,2/s",
    "0,7,6,6,5,4,0/4,4,0,5,5,0,2/n",
  ]);
});

test("a player who was away when the game ended comes back to the result", async ({
  host,
  guest,
  network,
}) => {
  await startGame({ host, guest }, { seeds: 3 });
  await playMoves({ host, guest }, SHORT_GAME.moves.slice(0, -1));
  network.cut();
  await sow(host, `s${SHORT_GAME.moves.at(-1)}`);
  await expect(note(host)).toHaveText("Kofi is away");
  network.mend();
  await expectPosition(guest, SHORT_GAME.end);
  await expect(status(guest)).toContainText("You win, 22 to 14");

  for (const page of [host, guest]) await button(page, "Rematch").click();
  await expect(playablePits(guest)).toHaveCount(6);
  const link = guest.url();
  await guest.goto("about:blank");
  await resign(host);
  await guest.goto(link);
  await expect(status(guest)).toContainText("Ama gave up. You win");
});

test("while the relay is out of reach it is asked for over HTTP, and no socket is spent on it", async ({
  host,
  guest,
  network,
}) => {
  await startGame({ host, guest });
  const tries = { sockets: 0, probes: 0 };
  guest.on("websocket", (socket) => socket.url().includes("/rooms/") && tries.sockets++);
  guest.on("requestfailed", () => tries.probes++);
  network.cut();
  await expect.poll(() => tries.probes).toBeGreaterThanOrEqual(2);
  expect(tries.sockets).toBe(1);
  await sow(host, "s1");
  network.mend();
  await expectPosition(guest, AFTER[1]);
  expect(tries.sockets).toBe(2);
});

test("a room outlives a killed relay in every phase", async ({ host, guest, relay }) => {
  const players = { host, guest };
  const trouble = (page) => page.getByText("Reconnecting");
  const crash = async (pages, meanwhile) => {
    await relay.stop("SIGKILL");
    for (const page of pages) await expect(trouble(page)).toBeVisible();
    await meanwhile?.();
    await relay.start();
    for (const page of pages) await expect(trouble(page)).toBeHidden();
  };

  const code = await makeRoom(host);
  await crash([host]);
  await enter(guest, code);
  await crash([host, guest]);
  await expect(seats(guest)).toHaveText(["Ama here", "Kofi (you) here"]);

  await start(players);
  await playMoves(players, "1");
  await crash([host, guest], () => sow(guest, "n1"));
  await expectAllAt([host, guest], AFTER[11]);

  await resign(guest);
  await button(host, "Rematch").click();
  await expect(note(guest)).toHaveText("Ama wants a rematch");
  await crash([host, guest]);
  await guest.reload();
  await expect(status(guest)).toContainText("You gave up. Ama wins");
  await button(guest, "Rematch").click();
  await expectAllAt([host, guest], "4,4,4,4,4,4,0/4,4,4,4,4,4,0/n");
  await expect(note(host)).toHaveText("Games: You 1, Kofi 0");
});
