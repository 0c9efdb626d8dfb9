// The few WebDriver commands needed for the browsers that Playwright cannot drive as they are installed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { freePort } from "./ports.js";

/**
 * @typedef {object} Session
 * @property {(url: string) => Promise<unknown>} visit
 * @property {(selector: string) => Promise<unknown>} click
 * @property {(selector: string, text: string) => Promise<unknown>} type Into a file input, the path of a file.
 * @property {<T>(script: () => T) => Promise<T>} evaluate
 */

/**
 * @param {string} url
 * @param {string} method
 * @param {object} [body]
 */
async function send(url, method, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

/**
 * @param {string} url
 * @returns {Session}
 */
function sessionAt(url) {
  /** @type {(selector: string, action: string, body: object) => Promise<unknown>} */
  const use = async (selector, action, body) => {
    const found = await send(`${url}/element`, "POST", { using: "css selector", value: selector });
    return send(`${url}/element/${Object.values(found)[0]}/${action}`, "POST", body);
  };
  return {
    visit: (address) => send(`${url}/url`, "POST", { url: address }),
    evaluate: (script) => send(`${url}/execute/sync`, "POST", { script: `return (${script})()`, args: [] }),
    click: (selector) => use(selector, "click", {}),
    type: (selector, text) => use(selector, "value", { text }),
  };
}

/**
 * Starts a driver and its browser, lends a session to `use`, and ends them both.
 * @param {string[]} command The driver's command line, less its port.
 * @param {object} capabilities
 * @param {(session: Session) => Promise<void>} use
 */
export async function withWebDriver([program, ...args], capabilities, use) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // In a process group of its own, so that the display and the browser end with it.
  const driver = spawn(program, [...args, `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  const exited = once(driver, "exit");
  try {
    await expect(() => send(`${url}/status`, "GET")).toPass({ timeout: 60_000 });
    const { sessionId } = await send(`${url}/session`, "POST", {
      capabilities: { alwaysMatch: capabilities },
    });
    const session = `${url}/session/${sessionId}`;
    await use(sessionAt(session)).finally(() => send(session, "DELETE"));
  } finally {
    if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
    await exited;
  }
}
