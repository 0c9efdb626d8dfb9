// A browser that translates a page replaces its text nodes. Live text must go on changing.
import { open } from "../support/fixtures.js";
import { button, link, playInstantly, sow, status } from "../support/play.js";
import { CLOSE_FINISH } from "../support/positions.js";
import { enter, expect, makeRoom, note, playMoves, seats, start, test, typeCode } from "../support/rooms.js";

/** Does what Chrome's translator does to each text as it appears, but keeps the words. */
function translate() {
  new MutationObserver(() => {
    const texts = document.createTreeWalker(document.body ?? document, NodeFilter.SHOW_TEXT);
    const untranslated = [];
    while (texts.nextNode()) untranslated.push(texts.currentNode);
    for (const text of untranslated) {
      if (!text.data.trim() || text.parentElement.closest("font, script, style, title")) continue;
      const [outer, inner] = ["font", "font"].map((tag) => document.createElement(tag));
      inner.textContent = text.data;
      outer.append(inner);
      text.replaceWith(outer);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

const press = (name) => (page) => button(page, name).click();
const follow = (name) => (page) => link(page, name).click();
const key = (name) => (page) => page.keyboard.press(name);
const choose = (name) => (page) => page.getByRole("radio", { name, exact: true }).check();
const waitFor = (words) => (page) => expect(page.getByText(words).first()).toBeVisible();

const WALKS = {
  "Home and its choices": [
    "/",
    press("Level"),
    choose("Hard"),
    choose("5"),
    press("Close"),
    follow("History"),
  ],
  "a game": [`/friend?position=${CLOSE_FINISH}`, ...[..."5b6mr1u"].map(key), press("Undo")],
  "the lessons": ["/learn/3", key("1"), press("Try again"), key("4"), follow("Next"), key("2")],
  "a puzzle": ["/puzzles/2", key("4"), press("Try again"), key("1"), waitFor("That’s it!"), follow("Next")],
  "a review": [
    `/review?position=${CLOSE_FINISH}&moves=56`,
    waitFor("You missed a win"),
    press("Next move"),
    press("Key moment"),
    press("Better line"),
    press("Back to the game"),
  ],
};

for (const [name, [route, ...steps]] of Object.entries(WALKS)) {
  test(`${name}, translated, reads at each step as it does untranslated`, async ({ newDevice }) => {
    const [plain, translated] = [await newDevice(), await newDevice()];
    await translated.addInitScript(translate);
    const words = (page) => page.locator("main").textContent();
    for (const step of [playInstantly, (page) => open(page, route), ...steps]) {
      await Promise.all([step(plain), step(translated)]);
      if (step === playInstantly) continue;
      await expect(async () => expect(await words(translated)).toBe(await words(plain))).toPass({
        timeout: 20_000,
      });
    }
    await expect(translated.locator("h1 font font")).toBeAttached();
  });
}

test("a room's lobby, news and status go on changing", async ({ host, guest }) => {
  await host.addInitScript(translate);
  await open(host, "/online");
  for (const [typed, why] of [
    ["48", "this has 2"],
    ["4829", "this has 4"],
  ]) {
    await typeCode(host, typed);
    await expect(host.getByRole("alert")).toContainText(why);
  }
  await enter(guest, await makeRoom(host));
  await expect(seats(host)).toHaveText(["Ama (you) here", "Kofi here"]);
  await expect(status(host)).toContainText("Your friend is here");
  await start({ host, guest });
  await playMoves({ host, guest }, "1");
  await expect(status(host)).toContainText("Kofi’s turn");
  await playMoves({ host, guest }, "1");
  await sow(host, "s2");
  await guest.close();
  await expect(note(host)).toHaveText("Kofi is away");
});
