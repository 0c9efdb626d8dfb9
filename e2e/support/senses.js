// Records what a player would see, hear and feel, however briefly it lasts.

/** @import { Page } from "@playwright/test" */

/**
 * @typedef {object} Sensed
 * @property {string[]} positions Each position that the board came to rest in.
 * @property {string[]} sentences Each sentence that was added to the status.
 * @property {string[]} counts Each state of the fourteen numerals, South's first.
 * @property {number} tones Sounds started on a running audio context.
 * @property {number} vibrations
 */

function record() {
  /** @type {Sensed} */
  const sensed = { positions: [], sentences: [], counts: [], tones: 0, vibrations: 0 };
  Object.assign(window, { sensed });

  /** @type {(list: string[], value?: string | null) => unknown} */
  const note = (list, value) => value && list.at(-1) !== value && list.push(value);
  const told = new WeakSet();
  new MutationObserver(() => {
    const board = document.querySelector("[data-position]");
    if (!board) return;
    note(sensed.positions, board.getAttribute("data-position"));
    note(sensed.counts, [...board.querySelectorAll(".count")].map((count) => count.textContent).join());
    for (const line of document.querySelectorAll("[role=status] .happened p")) {
      if (!told.has(line)) sensed.sentences.push(line.textContent.trim());
      told.add(line);
    }
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });

  const start = AudioBufferSourceNode.prototype.start;
  /** @param {number} [when] */
  AudioBufferSourceNode.prototype.start = function (when) {
    if (this.context.state === "running") sensed.tones += 1;
    start.call(this, when);
  };
  navigator.vibrate = () => Boolean((sensed.vibrations += 1));
}

/**
 * Call it before the first visit. The record starts afresh with each load.
 * @param {Page} page
 * @returns {Promise<() => Promise<Sensed>>}
 */
export async function sense(page) {
  await page.addInitScript(record);
  return () => page.evaluate("sensed");
}

/**
 * A headless browser never hides a tab, so this tells the page what a real one would.
 * @param {Page} page
 * @param {boolean} hidden
 */
export function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperties(document, {
      hidden: { value: hidden, configurable: true },
      visibilityState: { value: hidden ? "hidden" : "visible", configurable: true },
    });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

/**
 * Stops the page's timers, so that a sowing stays in the air until `page.clock` moves on.
 * @param {Page} page
 */
export async function stopClock(page) {
  await page.clock.install({ time: "2027-01-01T00:00:00Z" });
  await page.clock.pauseAt("2027-01-01T01:00:00Z");
}

/**
 * The hollows that bear a mark, such as `s3`, or `own store` for the bottom side’s.
 * @param {Page} page
 * @param {"from" | "to" | "taken" | "landing" | "suggested" | "warned"} mark
 */
export function marked(page, mark) {
  return page.evaluate((mark) => {
    const hollows = [...document.querySelectorAll("[data-position] .pits > *")];
    const stores = hollows.filter((hollow) => hollow.matches(".store"));
    return [...document.querySelectorAll(`[data-position] .mark.${mark}`)].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const under = document.elementsFromPoint(x + width / 2, y + height / 2);
      const hollow = hollows.find((hollow) => under.includes(hollow));
      return hollow?.getAttribute("data-pit") ?? (hollow === stores[0] ? "own store" : "far store");
    });
  }, mark);
}

/**
 * The hollows that the arrow hops to, named in the same way.
 * @param {Page} page
 */
export function arrowStops(page) {
  return page.locator("[data-position] .arrow").evaluate((arrow) => {
    const hollows = [...document.querySelectorAll("[data-position] .pits > *")];
    const { left, top } = arrow.getBoundingClientRect();
    const hops = (arrow.firstElementChild?.getAttribute("d") ?? "").matchAll(/Q\S+ (\d+),(\d+)/g);
    return [...hops].map(([, x, y]) => {
      const under = document.elementsFromPoint(left + Number(x), top + Number(y));
      const index = hollows.findIndex((hollow) => under.includes(hollow));
      return hollows[index].getAttribute("data-pit") ?? (index === 6 ? "own store" : "far store");
    });
  });
}

/**
 * Gives the browser these voices, which never finish speaking. Call it before the first visit.
 * @param {Page} page
 * @param {{ lang: string, localService: boolean }[]} voices
 * @returns {Promise<() => Promise<string[]>>} All that they were asked to say.
 */
export async function giveVoices(page, voices = [{ lang: "en-GB", localService: true }]) {
  await page.addInitScript((voices) => {
    /** @type {string[]} */
    const spoken = [];
    const speak = (/** @type {{ text: string }} */ { text }) => spoken.push(text);
    Object.assign(speechSynthesis, { getVoices: () => voices, speak });
    // Only one of the browser's own voices can be given to an utterance.
    Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { set() {} });
    Object.assign(window, { spoken });
  }, voices);
  return () => page.evaluate("spoken");
}
