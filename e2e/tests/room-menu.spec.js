// A player's name, and the room's code, once the game is on.
import { button, expectPosition, status } from "../support/play.js";
import { AFTER, enter, expect, makeRoom, note, playMoves, startGame, test } from "../support/rooms.js";

test("a name that is being typed when the game starts is kept whole, and plays no move", async ({
  host,
  guest,
  network,
}) => {
  await guest.clock.install();
  await enter(guest, await makeRoom(host));
  network.delay = 100;
  await guest.clock.pauseAt((await guest.evaluate(() => Date.now())) + 1000);
  await guest.getByLabel("Your name").fill("Kwa");
  await button(host, "Start").click();
  await expectPosition(host, AFTER[""]);
  await host.keyboard.press("1");
  await expect(status(guest)).toContainText("The game has started");
  await guest.clock.resume();
  await guest.keyboard.type("me 1");
  await guest.keyboard.press("Enter");
  await expectPosition(guest, AFTER[1]);
  await expect(note(host)).toHaveText("Games: You 0, Kwame 1 0");
  await expect(button(guest, "Mute")).toBeVisible();
});

test("the menu sets a name in mid-game, and the code stays in view while the rival is away", async ({
  host,
  guest,
  network,
}) => {
  const code = await startGame({ host, guest });
  const grouped = `${code.slice(0, 3)} ${code.slice(3)}`;
  await button(guest, "Menu").click();
  await expect(guest.getByLabel("Your name")).toBeVisible();
  network.cut();
  await guest.getByLabel("Your name").fill("Yaw");
  await button(guest, "Close").click();

  await expect(note(host)).toHaveText("Kofi is away");
  await expect(host.getByRole("heading", { name: `Room ${grouped}` })).toHaveCSS("clip-path", "none");
  await button(host, "Menu").click();
  await expect(host.getByRole("dialog").getByText(grouped, { exact: true })).toBeVisible();
  await expect(host.getByLabel("Link", { exact: true })).toHaveValue(host.url());
  await host.getByLabel("Your name").press("End");
  await host.keyboard.type(" 1");
  await button(host, "Close").click();
  await expectPosition(host, AFTER[""]);

  network.mend();
  await expect(note(host)).toHaveText("Games: You 0, Yaw 0");
  await expect(note(guest)).toHaveText("Games: You 0, Ama 1 0");
  await playMoves({ host, guest }, "11");
});
