import { once } from "node:events";
import { connect, createServer } from "node:net";
import { listen } from "./ports.js";

/** @import { Socket } from "node:net" */
/** @typedef {"up" | "down"} Direction Towards the relay, or towards the browser. */

/** One direction of one connection. Its bytes, and its end, may be late but are never out of order. */
class Lane {
  /** @type {{ due: number, bytes: Buffer | null }[]} */
  #queue = [];
  /** @type {NodeJS.Timeout | undefined} */
  #timer;
  #stalled = false;
  #to;

  /**
   * @param {Socket} from
   * @param {Socket} to
   * @param {() => number} delay
   */
  constructor(from, to, delay) {
    this.#to = to;
    /** @param {Buffer | null} bytes */
    const carry = (bytes) => {
      this.#queue.push({ due: performance.now() + delay(), bytes });
      this.#deliver();
    };
    from.on("data", carry).on("close", () => carry(null));
  }

  /** @param {boolean} stalled */
  set stalled(stalled) {
    this.#stalled = stalled;
    this.#deliver();
  }

  #deliver() {
    clearTimeout(this.#timer);
    while (!this.#stalled && this.#queue.length > 0) {
      const { due, bytes } = this.#queue[0];
      if (due > performance.now()) {
        this.#timer = setTimeout(() => this.#deliver(), due - performance.now()).unref();
        return;
      }
      this.#queue.shift();
      if (bytes) this.#to.write(bytes);
      else this.#to.end();
    }
  }
}

/** One player's network: a TCP proxy on the loopback address that can cut, stall and delay. */
export class Network {
  url = "";
  /** Milliseconds added in each direction. */
  delay = 0;
  #down = false;
  /** @type {{ sockets: Socket[], up: Lane, down: Lane }[]} */
  #connections = [];
  #server = createServer({ noDelay: true });

  /** @param {number} port The relay's. */
  static async to(port) {
    const network = new Network();
    network.#server.on("connection", (browser) => network.#accept(browser, port));
    network.url = `http://127.0.0.1:${await listen(network.#server)}`;
    return network;
  }

  /** Closes every connection, losing whatever was held up, and refuses new ones. */
  cut() {
    this.#down = true;
    for (const { sockets } of this.#connections.splice(0)) sockets.forEach((socket) => socket.destroy());
  }

  /**
   * The connections that are open now fall silent, and neither end is told. New ones work.
   * @param {Direction[]} [directions]
   */
  stall(directions = ["up", "down"]) {
    for (const connection of this.#connections) {
      for (const direction of directions) connection[direction].stalled = true;
    }
  }

  /** Takes connections again, and delivers whatever was held up. */
  mend() {
    this.#down = false;
    for (const { up, down } of this.#connections) up.stalled = down.stalled = false;
  }

  async close() {
    this.cut();
    await once(this.#server.close(), "close");
  }

  /**
   * @param {Socket} browser
   * @param {number} port
   */
  #accept(browser, port) {
    if (this.#down) return void browser.destroy();
    const relay = connect({ host: "127.0.0.1", port, noDelay: true });
    const sockets = [browser, relay];
    // A close follows each error, and the lanes pass that on.
    for (const socket of sockets) socket.on("error", () => {});
    const delay = () => this.delay;
    this.#connections.push({
      sockets,
      up: new Lane(browser, relay, delay),
      down: new Lane(relay, browser, delay),
    });
  }
}
