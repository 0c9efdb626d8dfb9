// One seat, and more than one tab or device.
import { button, expectPosition, playablePits, sow, status } from "../support/play.js";
import {
  AFTER,
  enter,
  expect,
  expectAllAt,
  makeRoom,
  makeSlowRoom,
  note,
  playMoves,
  seats,
  startGame,
  stopTimers,
  test,
} from "../support/rooms.js";

const request = (page) => page.getByRole("dialog", { name: "Is this your friend?" });

test("two tabs in one seat both follow the game, and either can play", async ({ host, guest }) => {
  const code = await startGame({ host, guest });
  const second = await host.context().newPage();
  await enter(second, code);
  await sow(host, "s3");
  await expectPosition(second, AFTER[3]);
  await sow(second, "s6");
  await expectAllAt([host, second, guest], AFTER[36]);
  await expect(note(guest)).toHaveText("Games: You 0, Ama 0");
});

for (const [what, late, notices] of [
  ["the same pit", "1", []],
  ["different pits", "2", [/Your move against Ama was not played/]],
]) {
  test(`when two browsers with one token sow ${what}, the first to arrive counts, once`, async ({
    host,
    guest,
    network,
    newPlayer,
  }) => {
    await guest.clock.install();
    const code = await startGame({ host, guest });
    await playMoves({ host, guest }, "1");
    // Tabs share what they have not sent, so only a copy of the saves can race them.
    const storageState = await guest.context().storageState();
    const second = await newPlayer("Kofi", { baseURL: network.url, storageState });
    await enter(second, code);
    await stopTimers(guest);
    network.stall();
    await guest.keyboard.press(late);
    await expect(status(guest)).toContainText(`Pit ${late}. You moved 4 seeds`);

    // Only the second gets a new socket.
    await second.evaluate(() => window.dispatchEvent(new Event("online")));
    await second.keyboard.press("1");
    await expectPosition(host, AFTER[11]);
    network.mend();
    await guest.clock.resume();
    await sow(host, "s2");
    await expectAllAt([host, guest, second], "0,0,6,6,6,5,1/0,5,5,5,5,4,0/s");
    await expect(guest.getByRole("alert")).toHaveText(notices);
  });
}

test("a seat moves to another device only when the other player agrees", async ({
  host,
  guest,
  newPlayer,
}) => {
  const code = await startGame({ host, guest });
  await playMoves({ host, guest }, "1");
  await guest.goto("about:blank");
  const tablet = await newPlayer("");
  await enter(tablet, code);
  const ask = button(tablet, "Ask for Kofi’s seat");
  await expect(button(tablet, "Ask for Ama’s seat")).toHaveCount(0);

  await ask.click();
  await expect(note(tablet)).toHaveText("Waiting for Ama to agree…");
  await button(host, "No").click();
  await expect(note(tablet)).toHaveText("The other player said no");
  await expect(playablePits(tablet)).toHaveCount(0);

  await ask.click();
  await button(host, "Yes, let them in").click();
  await expect(request(host)).toBeHidden();
  await expect(note(tablet)).toHaveText("Games: You 0, Ama 0");
  await expect(note(host)).toHaveText("Games: You 0, Kofi 0");
  await playMoves({ host, guest: tablet }, "1");

  await enter(guest, code);
  await expect(note(guest)).toContainText("Watching");
  await expect(guest.getByRole("alert")).toContainText("Your seat has moved");
  await expect(playablePits(guest)).toHaveCount(0);
});

test("a request for a seat lapses when its holder comes back", async ({
  host,
  guest,
  network,
  newPlayer,
}) => {
  const code = await startGame({ host, guest });
  const stranger = await newPlayer("Yaw");
  await enter(stranger, code);
  network.cut();
  await button(stranger, "Ask for Kofi’s seat").click();
  await expect(request(host)).toContainText("Someone called Yaw");
  network.mend();
  await expect(request(host)).toBeHidden();
  await expect(note(stranger)).toHaveText("Watching · Kofi came back");
  await playMoves({ host, guest }, "11");
  await expect(host.getByRole("alert")).toHaveCount(0);
});

test("a no that is said with no connection still reaches the asker", async ({
  host,
  guest,
  network,
  newPlayer,
}) => {
  const code = await startGame({ host, guest });
  await host.close();
  const asker = await newPlayer("Yaw");
  await enter(asker, code);
  await button(asker, "Ask for Ama’s seat").click();
  await expect(request(guest)).toBeVisible();
  network.cut();
  await expect(note(guest)).toContainText("Reconnecting");
  await button(guest, "No").click();
  network.mend();
  await expect(note(asker)).toHaveText("The other player said no");
});

test("a request that is lost with the connection is not a no, and one can be taken back", async ({
  host,
  guest: tablet,
  network,
  newPlayer,
}) => {
  const phone = await newPlayer("Esi");
  const code = await startGame({ host, guest: phone });
  await enter(tablet, code);
  await button(tablet, "Is this your game?").click();
  await expect(tablet.getByRole("dialog")).toContainText("close the game on that device");
  await phone.close();
  await tablet.getByRole("dialog").getByRole("button", { name: "Ask for Esi’s seat" }).click();
  await expect(request(host)).toBeVisible();
  network.cut();
  await expect(request(host)).toBeHidden();
  network.mend();
  await expect(note(tablet)).toHaveText("No answer came. You can ask again");

  await button(tablet, "Ask for Esi’s seat").click();
  await expect(request(host)).toBeVisible();
  await button(tablet, "Stop asking").press("Enter");
  await expect(request(host)).toBeHidden();

  await button(tablet, "Ask for Esi’s seat").click();
  await expect(request(host)).toBeVisible();
  await host.close();
  await expect(note(tablet)).toHaveText("Ama is away, and must come back to agree");
});

test("a host who has taken the guest's seat in another tab can go back", async ({ host, guest }) => {
  const code = await makeRoom(host);
  const second = await host.context().newPage();
  await enter(second, code);
  await button(second, "Join as the other player").click();
  await button(second, "Go back to being the host").click();
  await expect(seats(second)).toHaveText(["Ama (you) here", "Free seat waiting"]);
  await second.reload();
  await enter(guest, code);
  await expect(seats(second)).toHaveText(["Ama (you) here", "Kofi here"]);
});

test("a guest's seat can be given up or freed, and is not taken back by a reconnection", async ({
  host,
  guest,
  network,
  newPlayer,
}) => {
  const code = await makeRoom(host);
  await enter(guest, code);
  await button(guest, "Give up my seat").click();
  await expect(seats(host)).toHaveText(["Ama (you) here", "Free seat waiting"]);
  await button(guest, "Join again").click();
  await button(host, "Free the guest’s seat").click();
  await expect(guest.getByRole("alert")).toContainText("freed for someone else");

  network.cut();
  network.mend();
  await guest.evaluate(() => window.dispatchEvent(new Event("online")));
  await enter(await newPlayer("Esi"), code);
  await expect(seats(host)).toHaveText(["Ama (you) here", "Esi here"]);
});

test("in a slow room the host can free the guest's seat until the guest has moved", async ({
  host,
  guest,
}) => {
  await enter(guest, await makeSlowRoom(host));
  await button(host, "Menu").click();
  await button(host, "Free the guest’s seat").click();
  await button(guest, "Join again").click();
  await expectPosition(guest, AFTER[""]);
  await button(host, "Close").click();
  await playMoves({ host, guest }, "11");
  await button(host, "Menu").click();
  await expect(button(host, "Continue on another device")).toBeVisible();
  await expect(button(host, "Free the guest’s seat")).toHaveCount(0);
});

test("a ninth tab in one seat closes the oldest, which says why and stays out", async ({ host, guest }) => {
  const code = await startGame({ host, guest });
  const tabs = [];
  while (tabs.length < 8) {
    tabs.push(await host.context().newPage());
    await enter(tabs.at(-1), code);
  }
  await expect(host.getByRole("alert")).toContainText("open in too many places");
  await sow(tabs[0], "s3");
  await expectAllAt([...tabs, guest], AFTER[3]);
});
