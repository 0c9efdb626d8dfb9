// Rooms that are made and played in by plain requests, so that a test needs only one browser.
import { once } from "node:events";
import { WebSocket } from "ws";
import { plant, stored } from "./saves.js";

/** @import { Page } from "@playwright/test" */
/** @import { Relay } from "./relay.js" */

/**
 * @param {Relay} relay
 * @param {string} route
 * @param {unknown} body
 */
async function post(relay, route, body) {
  const options = { method: "POST", headers: { "content-type": "application/json" } };
  const response = await fetch(`${relay.url}/api/v1/${route}`, { ...options, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${route}: ${await response.text()}`);
  return response.json();
}

/** One side of a slow room. */
export class Seat {
  /**
   * @param {Relay} relay
   * @param {string} code
   * @param {string} token
   */
  constructor(relay, code, token) {
    this.relay = relay;
    this.code = code;
    this.token = token;
  }

  /** What the relay holds of this seat, if the token still has it. */
  async entry() {
    return (await post(this.relay, "seats", { token: this.token, codes: [this.code] })).rooms[0];
  }

  /** @param {string} pits */
  async sow(pits) {
    for (const pit of pits) await this.#command({ type: "sow", pit: Number(pit) });
  }

  resign() {
    return this.#command({ type: "resign" });
  }

  rematch() {
    return this.#command({ type: "rematch" });
  }

  /**
   * Joins the room, says `messages`, and leaves with the first message of the `type` awaited.
   * @param {string} type
   * @param {{ name?: string, messages?: unknown[] }} [options]
   */
  async visit(type, { name, messages = [] } = {}) {
    const socket = new WebSocket(
      `ws://127.0.0.1:${this.relay.port}/api/v1/rooms/${this.code}/socket?protocol=2`,
    );
    await once(socket, "open");
    for (const message of [{ type: "join", token: this.token, name }, ...messages]) {
      socket.send(JSON.stringify(message));
    }
    /** @type {Record<string, any>} */
    const answer = await new Promise((resolve, reject) =>
      socket.on("message", (text) => {
        const message = JSON.parse(String(text));
        if (message.type === type) resolve(message);
        if (message.type === "error") reject(new Error(message.message));
      }),
    );
    socket.close();
    await once(socket, "close");
    return answer;
  }

  async moveToAnotherDevice() {
    const { pass } = await this.visit("pass", { messages: [{ type: "hand_over" }] });
    await post(this.relay, `rooms/${this.code}/handover`, { token: crypto.randomUUID(), pass });
  }

  /** @param {Record<string, unknown>} command */
  async #command(command) {
    const { game, moves } = await this.entry();
    const body = { token: this.token, command: { ...command, game, ply: moves.length } };
    return post(this.relay, `rooms/${this.code}/commands`, body);
  }
}

/**
 * Gives a browser the host's seat in a new slow room for each rival, listed in that order. Call it
 * before the first visit. The host is to move.
 * @param {Page} page
 * @param {Relay} relay
 * @param {(string | { name: string, seeds: number })[]} rivals
 */
export async function seatIn(page, relay, ...rivals) {
  const token = crypto.randomUUID();
  const made = [];
  for (const given of rivals) {
    const { name, seeds } = typeof given === "string" ? { name: given, seeds: 4 } : given;
    const { code } = await post(relay, "rooms", { token, seeds, pace: "slow" });
    const rival = new Seat(relay, code, crypto.randomUUID());
    await rival.visit("room", { name });
    made.push({ code, name, you: new Seat(relay, code, token), rival });
  }
  const rooms = made.map(({ code, name }) => ({ code, side: "south", rival: name }));
  await plant(page, "rooms", JSON.stringify({ version: 1, data: { token, rooms } }));
  return made;
}

/**
 * A room's row on Home or in the history.
 * @param {Page} page
 * @param {string} code
 */
export const row = (page, code) => page.locator(`[data-room="${code}"]`);

/**
 * The `data` of one save.
 * @param {Page} page
 * @param {string} kind
 */
export async function saved(page, kind) {
  return JSON.parse((await stored(page))[`mancala.${kind}`] ?? "{}").data;
}

/**
 * As when a phone is unlocked.
 * @param {Page} page
 */
export const wake = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
