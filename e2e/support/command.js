import { execFile } from "node:child_process";
import path from "node:path";
import { promisify } from "node:util";
import { root } from "./paths.js";

const BINARY = path.resolve(root, process.env.MANCALA_BIN || "target/release/mancala");

/**
 * Asks the engine's own command, so that no test needs to know a rule.
 * @param {string[]} args
 */
export async function mancala(...args) {
  const { stdout } = await promisify(execFile)(BINARY, args);
  return stdout.trim();
}

/**
 * The position after each of the sowings.
 * @param {string} start
 * @param {string} moves
 */
export function positionsAlong(start, moves) {
  return Promise.all([...moves].map((_, ply) => mancala("apply", start, moves.slice(0, ply + 1))));
}
