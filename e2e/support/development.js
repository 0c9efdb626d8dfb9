import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { root } from "./paths.js";
import { freePort } from "./ports.js";

/**
 * Runs the real ./scripts/dev, with the relay that ./scripts/build made, until Trunk serves the app.
 * @param {number} [port]
 */
export async function startDevelopment(port) {
  port ??= await freePort();
  const relayPort = await freePort();
  const data = await mkdtemp(path.join(tmpdir(), "mancala-dev-"));
  const relay = process.env.MANCALA_RELAY_BIN || "target/release/mancala-relay";
  const env = { ...process.env, MANCALA_RELAY_BIN: relay, MANCALA_DATA: data };
  const flags = ["--port", String(port), "--relay-port", String(relayPort)];
  const script = spawn(path.join(root, "scripts/dev"), flags, { env });
  const exited = once(script, "exit");
  let log = "";
  for (const stream of [script.stdout, script.stderr]) stream.on("data", (text) => (log += text));

  const stop = async () => {
    script.kill("SIGINT");
    await exited;
    await rm(data, { recursive: true, force: true });
  };
  /** How many builds Trunk has finished. */
  const builds = () => log.split("applying new distribution").length - 1;
  const url = `http://127.0.0.1:${port}`;
  while (!(builds() > 0 && (await answers(url)))) {
    if (script.exitCode !== null || log.includes("error from build pipeline")) {
      await stop();
      throw new Error(`./scripts/dev failed:\n${log}`);
    }
    await setTimeout(100);
  }
  return { url, relayUrl: `http://127.0.0.1:${relayPort}`, builds, stop };
}

/** @param {string} url */
export const answers = (url) =>
  fetch(url).then(
    () => true,
    () => false,
  );
