// Carrying a seat to another device, without the rival.
import { open } from "../support/fixtures.js";
import { button, expectPosition, link, playablePits } from "../support/play.js";
import {
  AFTER,
  enter,
  expect,
  handOver,
  makeRoom,
  note,
  playMoves,
  seats,
  startGame,
  test,
  typeCode,
} from "../support/rooms.js";
import { tamper } from "../support/tamper.js";

const heading = (page) => page.getByRole("heading", { level: 1 });
const WRONG = "That code does not work";

test("a link moves the seat once, leaves the address, and is harmless when opened again", async ({
  host,
  guest,
  newPlayer,
}) => {
  const code = await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  await button(guest, "Menu").click();
  const { url } = await handOver(guest);
  expect(url).toMatch(new RegExp(`/room/${code}#pass=\\d{8}$`));

  const tablet = await newPlayer("");
  await open(tablet, url);
  await expect(tablet).toHaveURL(new RegExp(`/room/${code}$`));
  await tablet.reload();
  await button(tablet, "Continue here").click();
  await expect(heading(guest)).toHaveText("Your seat has moved");
  await expect(note(host)).toHaveText("Games: You 0, Kofi 0");
  await expect(playablePits(tablet)).toHaveCount(6);
  await playMoves({ host, guest: tablet }, "1");

  await link(tablet, "Home").click();
  await tablet.goBack();
  await expect(note(tablet)).toHaveText("Games: You 0, Ama 0");
  await tablet.goto("about:blank");
  await open(tablet, url);
  await expect(note(tablet)).toHaveText("Games: You 0, Ama 0");

  const stranger = await newPlayer("Yaw");
  await open(stranger, url);
  await button(stranger, "Continue here").click();
  await expect(stranger.getByRole("alert")).toContainText(WRONG);
  await expect(link(stranger, "Type a new code")).toBeVisible();
  await expect(note(host)).toHaveText("Games: You 0, Kofi 0");

  await button(guest, "Watch the game").click();
  await expect(note(guest)).toContainText("Watching");
  await expectPosition(guest, AFTER[11]);
});

test("a host moves out of a lobby whose free seat neither device takes, though one was asleep", async ({
  guest: phone,
  network,
  newPlayer,
}) => {
  await makeRoom(phone);
  const { typed } = await handOver(phone);
  network.cut();
  const tablet = await newPlayer("");
  await open(tablet, "/online");
  await typeCode(tablet, ` ${typed.replaceAll(" ", "-")}.`);
  await expect(seats(tablet)).toHaveText(["Kofi (you) here", "Free seat waiting"]);

  network.mend();
  await expect(heading(phone)).toHaveText("Your seat has moved");
  await tablet.reload();
  await expect(seats(tablet)).toHaveText(["Kofi (you) here", "Free seat waiting"]);
});

test("a link that meets a cut network can be tried again, and a watcher can paste it", async ({
  host,
  guest,
  network,
  newPlayer,
}) => {
  const friend = await newPlayer("Esi");
  const code = await startGame({ host, guest: friend });
  await enter(guest, code);
  await expect(note(guest)).toContainText("Watching");
  await button(host, "Menu").click();
  await guest.goto((await handOver(host)).url.replace(/^.*\/room/, "/room"));
  await expect(button(guest, "Continue here")).toBeVisible();
  network.cut();
  await button(guest, "Continue here").click();
  await expect(guest.getByRole("alert")).toContainText("cannot be reached");
  network.mend();
  await button(guest, "Continue here").click();
  await expect(playablePits(guest)).toHaveCount(6);
});

test("a code runs out and is replaced, and each code that fails says why", async ({
  host,
  guest,
  newPlayer,
}) => {
  await host.clock.install();
  await startGame({ host, guest });
  await button(host, "Menu").click();
  const first = await handOver(host);
  await expect(host.getByRole("timer")).toHaveText(/Time left: (5:00|4:\d\d)/);
  await button(host, "Close").click();
  await button(host, "Menu").click();
  expect(await handOver(host)).toEqual(first);

  await host.clock.fastForward("05:00");
  await expect(host.getByRole("alert")).toHaveText("That code has run out.");
  await button(host, "Get a new code").press("Enter");
  const second = (await host.getByRole("dialog").locator(".code").textContent()).trim();
  expect(second).not.toBe(first.typed);

  await open(guest, "/online");
  await typeCode(guest, second);
  await expect(guest.getByRole("alert")).toContainText("already has the other seat");
  const tablet = await newPlayer("");
  await open(tablet, "/online");
  for (const [typed, why] of [
    [first.typed, WRONG],
    [second.slice(0, -1), "has 14 to 18. This has 13"],
  ]) {
    await typeCode(tablet, typed);
    await expect(tablet.getByRole("alert")).toContainText(why);
    await expect(tablet.getByLabel("Room code")).toHaveValue(typed);
  }
  await typeCode(tablet, second);
  await expect(playablePits(tablet)).toHaveCount(6);
});

test("with no connection the code waits for one, and an older relay is explained", async ({
  guest,
  network,
}) => {
  const socket = await tamper(guest);
  await makeRoom(guest);
  await handOver(guest);
  network.cut();
  await button(guest, "Get a new code").click();
  await expect(guest.getByRole("dialog").getByRole("alert")).toContainText("cannot be reached");
  network.mend();
  await expect(guest.getByRole("timer")).toBeVisible();

  const unreadable = { type: "error", code: "bad_message", message: "Unknown type.", detail: "unreadable" };
  socket.change = (message) => (message.type === "pass" ? unreadable : message);
  // By key, since a click on the same spot this soon is taken for half of a double one.
  await button(guest, "Get a new code").press("Enter");
  await expect(guest.getByRole("dialog").getByRole("alert")).toContainText("too old for that");
});

test("a seat is on its new device's Home even if the room was never reached", async ({
  host,
  guest,
  newPlayer,
}) => {
  const code = await startGame({ host, guest });
  await button(host, "Menu").click();
  const tablet = await newPlayer("");
  await tablet.routeWebSocket(/\/rooms\/\d+\/socket/, (route) => route.close());
  await open(tablet, (await handOver(host)).url);
  await button(tablet, "Continue here").click();
  await expect(heading(tablet)).toContainText("Room");
  await open(tablet);
  await expect(tablet.locator(`[data-room="${code}"]`)).toHaveAttribute("data-turn", "you");
});
