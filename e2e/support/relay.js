import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { root } from "./paths.js";
import { freePort } from "./ports.js";

const BINARY = path.resolve(root, process.env.MANCALA_RELAY_BIN || "target/release/mancala-relay");
const APP_DIR = process.env.MANCALA_APP_DIR ? path.resolve(root, process.env.MANCALA_APP_DIR) : undefined;

/**
 * @typedef {object} RelayOptions
 * @property {string[]} [args] Flags besides --listen and --data.
 * @property {string} [appDir] A build to serve in place of the one inside the relay.
 */

/** The real relay, run from a folder of its own. It keeps its port and its data across restarts. */
export class Relay {
  /** All that it has printed. */
  log = "";
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;
  /** @type {RelayOptions} */
  #options = { appDir: APP_DIR };

  /**
   * @param {number} port
   * @param {string} folder
   */
  constructor(port, folder) {
    this.port = port;
    this.folder = folder;
    this.url = `http://127.0.0.1:${port}`;
  }

  static async create() {
    return new Relay(await freePort(), await mkdtemp(path.join(tmpdir(), "mancala-relay-")));
  }

  /** @param {RelayOptions} [options] Each is remembered for later starts. */
  async start(options) {
    const { args = [], appDir } = Object.assign(this.#options, options);
    const own = ["--listen", `127.0.0.1:${this.port}`, "--data", path.join(this.folder, "data")];
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith("MANCALA_"));
    const env = { ...Object.fromEntries(inherited), MANCALA_APP_DIR: appDir };
    const child = spawn(BINARY, [...own, ...args], { cwd: this.folder, env });
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (this.log += text));
    await once(child, "spawn").catch((cause) => {
      throw new Error(`${BINARY} cannot be started. Run ./scripts/build first.`, { cause });
    });
    this.#process = child;
    while (!(await this.#answers())) {
      if (!this.#running()) throw new Error(`The relay stopped as it started:\n${this.log}`);
      await setTimeout(20);
    }
  }

  /** @param {NodeJS.Signals} [signal] */
  async stop(signal = "SIGTERM") {
    if (!this.#process || !this.#running()) return;
    const exited = once(this.#process, "exit");
    this.#process.kill(signal);
    await exited;
  }

  /** @param {RelayOptions} [options] */
  async restart(options) {
    await this.stop();
    await this.start(options);
  }

  async dispose() {
    await this.stop("SIGKILL");
    await rm(this.folder, { recursive: true, force: true });
  }

  #running() {
    return this.#process?.exitCode === null && this.#process.signalCode === null;
  }

  #answers() {
    return fetch(`${this.url}/healthz`).then(
      (response) => response.ok,
      () => false,
    );
  }
}
