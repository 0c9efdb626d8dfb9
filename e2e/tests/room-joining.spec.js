// Getting two people into one room.
import { readyForOffline } from "../support/builds.js";
import { open } from "../support/fixtures.js";
import { button, expectPosition, sow, status } from "../support/play.js";
import {
  AFTER,
  enter,
  expect,
  expectAllAt,
  makeRoom,
  seats,
  start,
  stopTimers,
  test,
  typeCode,
} from "../support/rooms.js";
import { plant } from "../support/saves.js";

const grouped = (code, gap = " ") => code.slice(0, 3) + gap + code.slice(3);

test("the lobby shows the code and who is there, and only the host starts", async ({ newPlayer }) => {
  const [host, guest] = [await newPlayer(""), await newPlayer("")];
  const code = await makeRoom(host);
  await expect(host.getByText(grouped(code), { exact: true })).toBeVisible();
  await expect(seats(host)).toHaveText(["Host (you) here", "Free seat waiting"]);
  await expect(button(host, "Start")).toBeDisabled();

  await enter(guest, code);
  await expect(button(host, "Start")).toBeEnabled();
  await expect(status(guest)).toContainText("Waiting for Host to start");
  await expect(button(guest, "Start")).toHaveCount(0);

  await guest.getByLabel("Your name").pressSequentially("Kofi");
  await expect(seats(host)).toHaveText(["Host (you) here", "Kofi here"]);
  await expect(guest.getByLabel("Your name")).toBeFocused();

  await guest.goto("about:blank");
  await expect(seats(host)).toHaveText(["Host (you) here", "Kofi away"]);
  await expect(button(host, "Start")).toBeDisabled();
});

test("a code joins however it was typed or pasted", async ({ host, guest }) => {
  const code = await makeRoom(host);
  const fullWidth = code.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]);
  await open(guest, "/online");
  for (const typed of [grouped(code), grouped(code, "-"), fullWidth, host.url(), `Play: ${host.url()}.`]) {
    await test.step(typed, async () => {
      await typeCode(guest, typed);
      await expect(seats(guest)).toHaveText(["Ama here", "Kofi (you) here"]);
      await guest.goBack();
    });
  }
});

test("a link that ends in a chat's full stop joins", async ({ host, guest }) => {
  await enter(guest, `${await makeRoom(host)}.`);
  await expect(seats(host)).toHaveText(["Ama (you) here", "Kofi here"]);
});

test("a wrong code says why, and keeps what was typed", async ({ guest }) => {
  await open(guest, "/online");
  for (const [typed, why] of [
    ["482 913", "There is no room 482 913"],
    ["4829", "6 to 10 digits, and this has 4"],
    ["48291x", "only digits, and this has “x”"],
  ]) {
    await typeCode(guest, typed);
    await expect(guest.getByRole("alert")).toContainText(why);
    await expect(guest.getByLabel("Room code")).toHaveValue(typed);
  }
  await open(guest, "/room/482913");
  await expect(guest.getByRole("main")).toContainText("There is no room 482 913");
});

test("holding Enter on a wrong code, or pressing it again and again, asks the relay once", async ({
  guest,
}) => {
  const asked = [];
  guest.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  await guest.clock.setFixedTime("2027-01-01T00:00:00Z");
  await open(guest, "/online");
  await guest.getByLabel("Room code").fill("482913");
  for (let repeats = 0; repeats < 20; repeats++) await guest.keyboard.down("Enter");
  await guest.keyboard.up("Enter");
  for (let presses = 0; presses < 20; presses++) await guest.keyboard.press("Enter");
  await expect(guest.getByRole("alert")).toContainText("There is no room 482 913");
  expect(asked).toHaveLength(1);
});

test.describe(() => {
  test.use({ relayArgs: ["--address-wrong-codes", "2:1"] });

  test("expired rooms in a browser's list cost no guesses, and leave the list", async ({ host, guest }) => {
    const rooms = Array.from({ length: 30 }, (_, index) => ({ code: `9000000${index}`, side: "north" }));
    await plant(guest, "rooms", JSON.stringify({ version: 1, data: { token: crypto.randomUUID(), rooms } }));
    await open(guest, "/");
    await expect(guest.getByRole("link", { name: /Room \d/ })).toContainText(Array(3).fill("Closed"));
    await open(guest, "/history");
    await expect(guest.getByRole("link", { name: /Room \d/ })).toHaveCount(0);
    await open(guest, "/online");
    await typeCode(guest, await makeRoom(host));
    await expect(seats(guest)).toHaveCount(2);
  });
});

test("a second tab is the host, and may join as the other player for itself alone", async ({ host }) => {
  const code = await makeRoom(host);
  const offer = (page) => button(page, "Join as the other player");
  await host.reload();
  await expect(seats(host)).toHaveCount(2);
  await expect(offer(host)).toHaveCount(0);

  const second = await host.context().newPage();
  await enter(second, code);
  await expect(seats(second)).toHaveText(["Ama (you) here", "Free seat waiting"]);
  await offer(second).click();
  await expect(seats(second)).toHaveText(["Ama here", "Guest (you) here"]);
  await second.reload();
  await expect(seats(second)).toHaveText(["Ama here", "Guest (you) here"]);

  const third = await host.context().newPage();
  await enter(third, code);
  await expect(seats(third)).toHaveText(["Ama (you) here", "Guest here"]);

  await start({ host, guest: second });
  await sow(host, "s1");
  await expectPosition(second, AFTER[1]);
  await second.reload();
  await sow(second, "n1");
  await expectAllAt([host, third], AFTER[11]);
});

test("a link preview's seat passes to the friend who came after it", async ({ host, guest, newPlayer }) => {
  const code = await makeRoom(host);
  const preview = await newPlayer("");
  await enter(preview, code);
  await enter(guest, code);
  await expect(status(guest)).toHaveText("Both seats are taken, so you are watching.");

  // The host leaves first, so the host's seat has been empty for longer when the guest's passes on.
  await host.goto("about:blank");
  await expect(seats(guest)).toHaveText(["Ama away", "Guest here"]);
  await preview.close();
  await expect(status(guest)).toContainText("Their seat will be free in a few seconds");
  await expect(seats(guest)).toHaveText(["Ama away", "Kofi (you) here"], { timeout: 40_000 });

  await enter(host, code);
  await start({ host, guest });
  await sow(host, "s1");
  await sow(guest, "n1");
  await expectPosition(host, AFTER[11]);
});

test("with no network, online play says that it needs one, and joins when it is back", async ({
  host,
  newPlayer,
}) => {
  const code = await makeRoom(host);
  const guest = await newPlayer("Kofi", { serviceWorkers: "allow" });
  await open(guest, "/");
  await readyForOffline(guest);
  await guest.context().setOffline(true);

  await guest.getByRole("link", { name: "Play Online Needs a connection" }).click();
  await expect(guest.getByRole("alert")).toContainText("Online play needs a connection");
  await open(guest, `/room/${code}`);
  await expect(guest.getByRole("alert")).toContainText("Online play needs a connection");

  await guest.context().setOffline(false);
  await expect(seats(guest)).toHaveText(["Ama here", "Kofi (you) here"]);
});

test("when the relay cannot be reached, making a room says so and can be tried again", async ({
  guest,
  network,
}) => {
  await open(guest, "/online");
  network.cut();
  await button(guest, "Make a room").click();
  await expect(guest.getByRole("alert")).toContainText("the game server cannot be reached");
  network.mend();
  await button(guest, "Make a room").click();
  await expect(seats(guest)).toHaveText(["Kofi (you) here", "Free seat waiting"]);
});

test("while the relay hangs, Join and Make a room show signs of life, and then go through", async ({
  host,
  guest,
  network,
}) => {
  const code = await makeRoom(host);
  await guest.clock.install();
  for (const [ask, doing, seated] of [
    [() => typeCode(guest, code), "Looking for the room…", ["Ama here", "Kofi (you) here"]],
    [
      () => button(guest, "Make a room").click(),
      "Making your room…",
      ["Kofi (you) here", "Free seat waiting"],
    ],
  ]) {
    await open(guest, "/online");
    await stopTimers(guest);
    network.stall();
    await ask();
    await expect(status(guest)).toHaveText(doing);
    await guest.clock.runFor(3000);
    await expect(status(guest)).toContainText("slow to answer. Still trying");
    await guest.clock.resume();
    network.mend();
    await expect(seats(guest)).toHaveText(seated);
  }
});
