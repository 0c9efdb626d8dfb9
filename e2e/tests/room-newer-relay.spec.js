// This app against a relay that is newer than it is: the real one, with its messages changed on the way.
import { buildOf, readyForOffline } from "../support/builds.js";
import { open } from "../support/fixtures.js";
import { button, expectPosition, link, playablePits, sow, status } from "../support/play.js";
import {
  AFTER,
  enter,
  expect,
  makeRoom,
  playMoves,
  resign,
  seats,
  startGame,
  test,
} from "../support/rooms.js";
import { setHidden } from "../support/senses.js";
import { tamper } from "../support/tamper.js";

const heading = (page) => page.getByRole("heading", { level: 1 });

const UPDATE_NEEDED = { type: "error", code: "update_needed", message: "Too old.", detail: "update_needed" };

test("the app says which protocol it speaks, and fetches its update when a room needs more", async ({
  host,
  newPlayer,
  relay,
  secondBuild,
}) => {
  const code = await makeRoom(host);
  const guest = await newPlayer("Kofi", { serviceWorkers: "allow" });
  const socket = await tamper(guest);
  await open(guest, "/");
  await readyForOffline(guest);
  const first = await buildOf(guest);
  socket.change = () => UPDATE_NEEDED;
  await open(guest, `/room/${code}`);
  await expect(heading(guest)).toHaveText("Update to join this room");
  expect(socket.urls).toEqual([expect.stringMatching(/\/socket\?protocol=2$/)]);
  await button(guest, "Update").click();
  await expect(status(guest)).toContainText("No newer version");

  await relay.restart({ appDir: secondBuild });
  socket.change = (message) => message;
  await button(guest, "Update").click();
  await expect(seats(guest)).toHaveText(["Ama here", "Kofi (you) here"]);
  expect(await buildOf(guest)).not.toBe(first);
});

test("a room that cannot be read says so, at the door or in mid-game", async ({ host, guest }) => {
  const socket = await tamper(guest);
  const code = await startGame({ host, guest });
  socket.changeRooms({ position: `${AFTER[1]}/omweso` });
  await sow(host, "s3");
  await expect(heading(guest)).toHaveText("This room cannot be shown");
  for (const fields of [{ phase: "paused" }, { rules: "omweso" }]) {
    socket.changeRooms(fields);
    await open(guest, `/room/${code}`);
    await expect(heading(guest)).toHaveText("This room cannot be shown");
    await expect(button(guest, "Update")).toBeVisible();
  }

  socket.changeRooms({ of_later_versions: true });
  await sow(host, "s6");
  await expectPosition(guest, AFTER[36]);
});

test("the relay's position is shown, even where Kalah would give another", async ({ host, guest }) => {
  const socket = await tamper(guest);
  await startGame({ host, guest });
  const position = "0,5,5,5,5,0,4/4,4,4,4,4,4,0/n";
  socket.changeRooms({ position });
  await sow(host, "s1");
  await expectPosition(guest, position);
});

test("an ending that the app does not know is a plain result, in the history and the review too", async ({
  host,
  guest,
}) => {
  const socket = await tamper(guest);
  await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  socket.changeRooms({ result: { winner: "north", reason: "repetition" } });
  await resign(host);
  await expect(guest.locator(".headline")).toHaveText("You win");
  await expect(playablePits(guest)).toHaveCount(0);
  await expect(button(guest, "Rematch")).toBeVisible();
  await open(guest, "/history");
  // A test that ends while the review's worker is on its way would be told that the fetch failed.
  const hasWorker = guest.waitForEvent("requestfinished", (request) =>
    /worker[^/]*wasm$/.test(request.url()),
  );
  await guest.getByRole("link", { name: "Ama Won" }).click();
  await hasWorker;
  await button(guest, "Next move").press("End");
  await expect(guest.locator(".headline")).toHaveText("You win");
});

test("a refusal is worded by its detail, or by the relay where the detail is unknown", async ({
  host,
  guest,
}) => {
  const socket = await tamper(guest);
  await startGame({ host, guest });
  for (const [detail, words] of [
    ["not_host", "Only the player who made the room"],
    ["of_a_later_version", "The relay’s own words."],
  ]) {
    socket.send({ type: "error", code: "not_allowed", message: "The relay’s own words.", detail });
    await expect(guest.getByRole("alert").last()).toContainText(words);
  }
});

test("after close code 1008 the app stays away until it is asked to come back", async ({ host, guest }) => {
  const socket = await tamper(guest);
  await guest.clock.install();
  await enter(guest, await makeRoom(host));
  await socket.close(1008);
  await expect(heading(guest)).toHaveText("You were disconnected");
  await guest.clock.runFor(60_000);
  await setHidden(guest, false);
  await guest.evaluate(() => dispatchEvent(new Event("online")));
  await expect(link(guest, "Home")).toBeVisible();
  expect(socket.urls).toHaveLength(1);

  await button(guest, "Connect again").click();
  await expect(seats(guest)).toHaveText(["Ama here", "Kofi (you) here"]);
});
