// The online pages for every eye and every phone.
import { expectAccessible } from "../support/axe.js";
import { button, pit, status } from "../support/play.js";
import {
  enter,
  expect,
  makeRoom,
  note,
  playMoves,
  resign,
  start,
  startGame,
  test,
} from "../support/rooms.js";
import { overflow, pitSize, SCREENS } from "../support/screens.js";

const LONGEST_NAME = "Wolfgang Maximilian von Mancalahausen II";
const SMALLEST = { width: 320, height: 568 };

test("axe finds nothing in an online game, its dialogs or its result", async ({
  host,
  guest,
  network,
  newPlayer,
}) => {
  const code = await startGame({ host, guest });
  for (const name of ["React", "Give up"]) {
    await button(host, name).click();
    await expect(host.getByRole("dialog")).toBeVisible();
    await expectAccessible(host);
    await host.keyboard.press("Escape");
    await expect(button(host, name)).toBeFocused();
  }
  await button(guest, "React").click();
  await button(guest, "Hello!").click();
  await expect(host.getByText("Kofi: Hello!")).toBeVisible();
  await expectAccessible(host);

  network.cut();
  await expect(note(guest)).toContainText("Reconnecting");
  await expectAccessible(guest);
  const watcher = await newPlayer("Esi");
  await enter(watcher, code);
  await button(watcher, "Ask for Kofi’s seat").click();
  await expect(host.getByRole("dialog")).toBeVisible();
  await expectAccessible(host);
  await button(host, "No").click();

  await resign(host);
  await expect(button(host, "Rematch")).toBeVisible();
  await expectAccessible(host);
});

test("the keyboard's focus survives the start, the rival's turn and the rival's resignation", async ({
  host,
  guest,
}) => {
  const inPage = (page) => page.locator("main :focus");
  await enter(guest, await makeRoom(host));
  await guest.getByLabel("Your name").focus();
  await start({ host, guest });
  for (const page of [host, guest]) await expect(inPage(page)).toHaveCount(1);

  await pit(host, "s2").focus();
  await playMoves({ host, guest }, "11");
  await expect(pit(host, "s2")).toBeFocused();

  await button(host, "Give up").focus();
  await resign(guest);
  await expect(button(host, "Rematch")).toBeVisible();
  for (const page of [host, guest]) await expect(inPage(page)).toHaveCount(1);
});

test("on the smallest phone, a guest sees without scrolling that they are in", async ({
  host,
  newPlayer,
}) => {
  const guest = await newPlayer("Kofi", { viewport: SMALLEST });
  await enter(guest, await makeRoom(host));
  await expect(status(guest)).toContainText("You are in");
  await expect(status(guest)).toBeInViewport({ ratio: 1 });
});

test("a game and its result fit the smallest phones, whatever the rival is called", async ({
  host,
  newPlayer,
}) => {
  const expectFit = async (buttons) => {
    for (const { least, ...size } of SCREENS.filter(({ width }) => width === 320 || width === 760)) {
      await host.setViewportSize(size);
      await expect(async () => {
        expect(await overflow(host)).toEqual({ across: 0, down: 0 });
        expect(Math.min(...Object.values(await pitSize(host)))).toBeGreaterThanOrEqual(least);
      }, `${size.width}×${size.height}`).toPass({ timeout: 20_000 });
      for (const name of buttons) await expect(button(host, name)).toBeInViewport({ ratio: 1 });
    }
  };
  const guest = await newPlayer(LONGEST_NAME);
  await startGame({ host, guest });
  await playMoves({ host, guest }, "11");
  await expectFit(["React", "Give up"]);
  await resign(guest);
  await expectFit(["React", "Rematch"]);
});
