// Games played over days, and coming back to any game.
import { open } from "../support/fixtures.js";
import { button, expectPosition, link, playablePits, sow, status } from "../support/play.js";
import {
  AFTER,
  enter,
  expect,
  makeSlowRoom,
  note,
  playMoves,
  recordPositionsFromStart,
  recordSent,
  seats,
  startGame,
  test,
} from "../support/rooms.js";
import { setHidden } from "../support/senses.js";

const ANIMATED = { reducedMotion: "no-preference", settings: { speed: "fast" } };
const ANSWERED = "4,4,0,5,5,0,2/0,6,6,6,5,5,0/s";

const invitation = (page) => page.getByRole("dialog", { name: "Now invite a friend" });

test("the host moves and leaves, and the friend comes later, watches that turn and answers", async ({
  host,
  newPlayer,
}) => {
  const code = await makeSlowRoom(host);
  const address = host.url();
  await sow(host, "s3");
  await expect(invitation(host)).toBeHidden();
  await sow(host, "s6");
  await expect(invitation(host)).toContainText("you can leave");
  await expect(invitation(host).getByLabel("Link", { exact: true })).toHaveValue(address);
  await button(host, "Done").click();
  await expect(note(host)).toHaveText("Nobody has joined yet");
  await host.goto("about:blank");

  const guest = await newPlayer("Kofi", ANIMATED);
  const shown = await recordPositionsFromStart(guest);
  await enter(guest, code);
  await expect(playablePits(guest)).toHaveCount(6);
  expect(await shown()).toEqual([AFTER[""], AFTER[3], AFTER[36]]);
  await expect(note(guest)).toHaveText("Games: You 0, Ama 0");

  await guest.reload();
  await sow(guest, "n1");
  expect(await shown()).toEqual([AFTER[36], ANSWERED]);
  await expect(note(guest)).toHaveText("Sent! Come back later");

  await enter(host, code);
  await expectPosition(host, ANSWERED);
  await expect(status(host)).toContainText("Kofi moved 5 seeds");
  await expect(button(host, "Invite")).toHaveCount(0);
});

test("the invitation can be had before moving, and makes way when the friend comes", async ({
  host,
  guest,
}) => {
  const code = await makeSlowRoom(host);
  await button(host, "Invite").click();
  await expect(invitation(host)).toContainText(`${code.slice(0, 3)} ${code.slice(3)}`);
  await enter(guest, code);
  await expect(invitation(host)).toBeHidden();
  await playMoves({ host, guest }, "1");
});

test("a relay that ignores the pace is explained, and Play now still works", async ({ host }) => {
  await host.route("**/api/v1/rooms", (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), pace: undefined } }),
  );
  await open(host, "/online");
  await expect(host.getByRole("radio", { name: "Play now" })).toBeChecked();
  await host.getByRole("radio", { name: "Take your time" }).check();
  await button(host, "Make a room").click();
  await expect(host.getByRole("alert")).toContainText("too old for “Take your time”");
  await host.getByRole("radio", { name: "Play now" }).check();
  await button(host, "Make a room").click();
  await expect(seats(host)).toHaveCount(2);
});

test("in a live room too, a player who comes back watches what they missed", async ({ host, newPlayer }) => {
  const guest = await newPlayer("Kofi", ANIMATED);
  const shown = await recordPositionsFromStart(guest);
  const code = await startGame({ host, guest });
  await sow(host, "s3");
  await expectPosition(guest, AFTER[3]);
  await link(guest, "Home").click();
  await sow(host, "s6");
  await expect(note(host)).toHaveText("Kofi is away");
  await enter(guest, code);
  await expect(playablePits(guest)).toHaveCount(6);
  expect(await shown()).toEqual([AFTER[3], AFTER[36]]);
});

test("a hidden page tells the relay so, and plays the turn out when it is shown", async ({
  host,
  newPlayer,
}) => {
  const guest = await newPlayer("Kofi", ANIMATED);
  const [shown, looking] = [await recordPositionsFromStart(guest), recordSent(guest, "looking")];
  await startGame({ host, guest });
  await setHidden(guest, true);
  await expect.poll(() => looking).toEqual([{ type: "looking", looking: false }]);
  await sow(host, "s3", "s6");
  await expect(guest).toHaveTitle(/^Your turn/);
  const unseen = (await shown()).length;

  await setHidden(guest, false);
  await expect.poll(async () => (await shown()).slice(unseen)).toEqual([AFTER[""], AFTER[3], AFTER[36]]);
  await sow(guest, "n1");
  await expectPosition(host, ANSWERED);
});
