import { expect } from "@playwright/test";

/** @import { Page } from "@playwright/test" */

function gate() {
  const post = Worker.prototype.postMessage;
  const thinking = {
    /** @type {(() => void)[]} */
    held: [],
    release() {
      Worker.prototype.postMessage = post;
      thinking.held.splice(0).forEach((send) => send());
    },
  };
  /** @param {unknown} message */
  Worker.prototype.postMessage = function (message) {
    thinking.held.push(() => post.call(this, message));
  };
  Object.assign(window, { thinking });
}

/**
 * Keeps the page's questions from the real worker, so that the computer thinks until it is released.
 * Call it before the first visit.
 * @param {Page} page
 */
export async function holdThinking(page) {
  await page.addInitScript(gate);
  return {
    begun: () => expect.poll(() => page.evaluate("thinking.held.length")).toBeGreaterThan(0),
    release: () => page.evaluate("thinking.release()"),
  };
}
