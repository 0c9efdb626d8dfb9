// Every word comes from the catalogue. The pseudo-language has no plain letter, so any that is left bypassed it.
import { open } from "../support/fixtures.js";
import { expectPosition, pit, sow } from "../support/play.js";
import { CLOSE_FINISH, LAST_CAPTURE } from "../support/positions.js";
import { AFTER, expect, playMoves, test } from "../support/rooms.js";
import { importFile, plant, plantFixtures } from "../support/saves.js";
import { tamper } from "../support/tamper.js";

/** A browser in Japanese writes its dates with no letter, and these names have none either. */
const DEVICE = { locale: "ja-JP" };
const [AMA, KOFI] = ["アマ", "コフィ"];

/** Runs from the first paint, so that words which show only for a moment are found too. */
function collectPlainWords() {
  const NAMING = ["aria-label", "aria-description", "title", "placeholder", "alt"];
  window.plainWords = new Set();
  new MutationObserver(() => {
    if (document.querySelector("#splash") || !document.querySelector("main")) return;
    const texts = [document.title];
    for (const element of document.body.querySelectorAll(":not(script, style, code)")) {
      // A letter key is the same in any language.
      if (element.matches("kbd") && element.textContent.length === 1) continue;
      texts.push(
        ...NAMING.map((name) => element.getAttribute(name)),
        getComputedStyle(element, "::after").content,
      );
      texts.push(...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
    }
    for (const text of texts) if (text !== "none" && /[a-z]/i.test(text ?? "")) window.plainWords.add(text);
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

const DISGUISE = Object.fromEntries(
  [..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter, index) => [
    letter,
    "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúʋŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚƲŴẊÝŽ"[index],
  ]),
);

/** Matches what the pseudo-language makes of `english`. */
function inDisguise(english) {
  const letters = [...english].map((letter) => (letter in DISGUISE ? `${DISGUISE[letter]}+` : letter));
  return new RegExp(`^\\s*${letters.join("")}$`);
}

function control(page, english) {
  const name = inDisguise(english);
  return page.getByRole("button", { name }).or(page.getByRole("link", { name })).first();
}

async function expectNoPlainWords(page, allowed = /^$/) {
  await expect(page.locator("html")).toHaveAttribute("lang", "en-XA");
  await expect(page.locator("main")).toBeVisible();
  const found = await page.evaluate(() => [...window.plainWords]);
  const bypassed = found.filter((text) => /[a-z]/i.test(text.replace(allowed, "")));
  expect.soft(bypassed, page.url()).toEqual([]);
}

async function showDialog(page, opener) {
  await control(page, opener).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function disguised(page, route) {
  await page.addInitScript(collectPlainWords);
  await open(page, `${route}${route.includes("?") ? "&" : "?"}lang=en-XA`);
  await expect(page.locator("main")).toBeVisible();
  return page;
}

test("the search for plain words finds one, and English comes back by its own tag", async ({ newPlayer }) => {
  const page = await disguised(await newPlayer("", DEVICE), "/");
  await page.locator("h1").evaluate((heading) => heading.setAttribute("title", "Oops"));
  expect(await page.evaluate(() => [...window.plainWords])).toEqual(["Oops"]);
  await open(page, "/?lang=en");
  await expect(page.locator("h1")).toHaveText("Mancala");
});

test("Home, the help, the history and their notices", async ({ newPlayer }) => {
  const userAgent = "Mozilla/5.0 (iPhone)";
  const page = await newPlayer("", { ...DEVICE, userAgent });
  await plantFixtures(page, "games", "history", "rooms");
  await plant(page, "settings", "damaged");
  await disguised(page, "/");
  await control(page, "Dismiss").click();
  for (const opener of ["Level", "Players"]) await showDialog(page, opener);
  await control(page, "How to play").click();
  await expect(page.locator("#faq")).toBeAttached();
  await control(page, "Home").click();
  await control(page, "History").click();
  for (const opener of ["Delete", "Delete the older half", "Delete unreadable saves"])
    await showDialog(page, opener);
  for (const file of ["", '{"version":1,"data":[{}]}', '{"version":1,"data":[]}']) {
    const before = await page.getByRole("status").textContent();
    await importFile(page, file, inDisguise("Import"));
    await expect(page.getByRole("status")).not.toHaveText(new RegExp(`^(${before})?$`));
  }
  await expectNoPlainWords(page, /Ama/g);
});

test("a game, its hints, refusals, dialogs and result", async ({ newPlayer }) => {
  const page = await disguised(await newPlayer("", DEVICE), `/computer?position=${CLOSE_FINISH}`);
  for (const opener of ["New game", "Settings"]) await showDialog(page, opener);
  await pit(page, "s6").hover();
  for (const key of "r17bh") await page.keyboard.press(key);
  await expect(page.locator(".mark.suggested")).toBeAttached();
  await sow(page, "s6", "s5", "s6");
  for (const key of "1bum?") await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toBeVisible();
  await expectNoPlainWords(page);
  await open(page, `/friend?position=${LAST_CAPTURE}`);
  await sow(page, "s1");
  await expectNoPlainWords(page);
});

test("the lessons, the puzzles and a review", async ({ newPlayer }) => {
  const page = await disguised(await newPlayer("", DEVICE), "/learn/3");
  await sow(page, "s1");
  await control(page, "Try again").click();
  await sow(page, "s4");
  await expectNoPlainWords(page);

  await open(page, "/puzzles/2");
  await sow(page, "s4");
  await control(page, "Try again").click();
  await sow(page, "s1");
  await control(page, "All puzzles").click();
  await expect(page.locator("summary").first()).toBeVisible();
  await expectNoPlainWords(page);

  await open(page, `/review?position=${CLOSE_FINISH}&moves=56`);
  await control(page, "Better line").click();
  await control(page, "Back to the game").click();
  for (const opener of ["Play on", "Share"]) await showDialog(page, opener);
  await control(page, "Try again").click();
  await expect(control(page, "Back to review")).toBeVisible();
  await expectNoPlainWords(page);
});

test("links that lead nowhere", async ({ newPlayer }) => {
  const page = await disguised(await newPlayer("", DEVICE), "/no/such/page");
  await expectNoPlainWords(page);
  for (const route of ["/friend?seeds=9", "/friend?position=4,4/4,4/-", "/review?moves=33", "/room/12"]) {
    await open(page, route);
    await expectNoPlainWords(page, /(seeds|position)=/);
  }
});

test("a room, from a wrong code to its result, with the relay's refusals", async ({ newPlayer }) => {
  const host = await disguised(await newPlayer(AMA, DEVICE), "/online");
  await host.locator("input[inputmode]").fill("482913");
  await control(host, "Join").click();
  await expect(host.getByRole("alert")).toBeVisible();
  await control(host, "Make a room").click();
  await expect(host).toHaveURL(/room\/\d+$/);
  const [guest, watcher] = [await newPlayer("", DEVICE), await newPlayer(KOFI, DEVICE)];
  const socket = await tamper(guest);
  await disguised(guest, host.url());
  await control(host, "Start").click();
  await disguised(watcher, host.url());
  await expectPosition(guest, AFTER[""]);
  await playMoves({ host, guest }, "11");
  await control(host, "React").click();
  await host.locator(".reactions button").first().click();
  await expect(guest.locator(".bubble p")).toBeVisible();

  for (const [code, shown] of [
    ["not_allowed", ".notice"],
    ["update_needed", ".card [role=alert]"],
  ]) {
    socket.send({ type: "error", code, message: "The relay’s own words.", detail: "not_host" });
    await expect(guest.locator(shown)).toBeVisible();
  }
  await watcher.locator(".actions .primary").click();
  await control(host, "No").click();
  await control(host, "Give up").click();
  await control(host, "Yes, give up").click();
  await control(host, "Rematch").click();
  for (const page of [host, guest, watcher]) await expectNoPlainWords(page);
});
