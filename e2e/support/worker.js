// Asks the app's real worker with no board in between. The messages are `Request` and `Reply` in
// app/model/src/thinking.rs, as postcard writes them: a variant's index, and then its fields.
import { mancala } from "./command.js";
import { isOver } from "./play.js";

/** @import { Page, Worker as WorkerHandle } from "@playwright/test" */
/** @typedef {"easy" | "medium" | "hard" | "master"} Level */
/** @typedef {{ position: string, level: Level, pit: number, proven: boolean, ms: number }} Choice */

const REQUEST = { openBook: 0, warmUp: 1, choose: 2, hint: 3 };
const REPLY = { done: 0, choice: 1, hint: 2 };
const LEVELS = ["easy", "medium", "hard", "master"];

/** @type {(number: number) => number[]} */
const varint = (number) => (number < 128 ? [number] : [128 + (number % 128), ...varint(number >>> 7)]);

/** @param {Uint8Array} bytes */
const withLength = (bytes) => [...varint(bytes.length), ...bytes];

/** Runs in the page. Each answer is timed there, from the question's posting to the reply's arrival. */
async function connect() {
  const url = document.querySelector("meta[name=worker]")?.getAttribute("content") ?? "";
  const worker = new Worker(url);
  /** @returns {Promise<Uint8Array>} */
  const reply = () =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(`The worker failed: ${message}`));
    });
  await reply();
  return async (/** @type {Uint8Array} */ request) => {
    const start = performance.now();
    worker.postMessage(request);
    return { bytes: [...(await reply())], ms: performance.now() - start };
  };
}

export class Thinker {
  /**
   * @param {(request: Uint8Array) => Promise<{ bytes: number[], ms: number }>} send
   * @param {WorkerHandle} worker
   */
  constructor(send, worker) {
    this.send = send;
    this.worker = worker;
  }

  /**
   * A worker that has its book, as the app's has.
   * @param {Page} page
   */
  static async start(page) {
    await page.goto("/no/board/here");
    const [worker, ask] = await Promise.all([page.waitForEvent("worker"), page.evaluateHandle(connect)]);
    const thinker = new Thinker((request) => ask.evaluate((ask, request) => ask(request), request), worker);
    const book = await page.request.get((await page.getAttribute("meta[name=book]", "content")) ?? "");
    await thinker.#ask([REQUEST.openBook, ...withLength(await book.body())], REPLY.done);
    return thinker;
  }

  /** Builds the solver's tables, and says how long that took. */
  async warmUp() {
    return (await this.#ask([REQUEST.warmUp], REPLY.done)).ms;
  }

  /**
   * @param {string} position
   * @param {Level} level
   * @param {number} seed
   * @returns {Promise<Choice>}
   */
  async choose(position, level, seed) {
    const fields = [...withLength(Buffer.from(position)), LEVELS.indexOf(level), ...varint(seed)];
    const { bytes, ms } = await this.#ask([REQUEST.choose, ...fields], REPLY.choice);
    return { position, level, pit: bytes[1], proven: bytes[2] === 1, ms };
  }

  /** @param {string} position */
  async timeHint(position) {
    return (await this.#ask([REQUEST.hint, ...withLength(Buffer.from(position))], REPLY.hint)).ms;
  }

  /**
   * A whole game between two levels. South opens.
   * @param {number} seeds
   * @param {{ south: Level, north: Level }} levels
   * @param {number} seed
   */
  async play(seeds, { south, north }, seed) {
    const choices = [];
    let position = await mancala("apply", String(seeds), "");
    while (!isOver(position)) {
      const choice = await this.choose(position, position.endsWith("s") ? south : north, seed);
      choices.push(choice);
      position = await mancala("apply", position, String(choice.pit));
    }
    return { choices, moves: choices.map(({ pit }) => pit).join(""), end: position };
  }

  /** The size of the wasm's memory, which never shrinks, and so is also its peak. */
  megabytes() {
    // Starting the worker's glue again only returns the running wasm's exports.
    return this.worker.evaluate("wasm_bindgen().then(({ memory }) => memory.buffer.byteLength / 2 ** 20)");
  }

  /**
   * @param {number[]} request
   * @param {number} expected
   */
  async #ask(request, expected) {
    const reply = await this.send(Uint8Array.from(request));
    if (reply.bytes[0] !== expected) throw new Error("The worker's messages have changed: see thinking.rs");
    return reply;
  }
}

/**
 * The levels below Master, in turn, which stand in for people of all strengths.
 * @param {number} game
 * @returns {Level}
 */
export const lowerLevel = (game) => /** @type {const} */ (["easy", "medium", "hard"])[game % 3];

/**
 * Every pairing of those levels, in turn.
 * @param {number} game
 */
export const lowerLevels = (game) => ({ south: lowerLevel(game), north: lowerLevel(Math.floor(game / 3)) });
