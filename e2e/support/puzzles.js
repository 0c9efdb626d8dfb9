// Solves puzzles with the engine's command line.
import { mancala } from "./command.js";
import { containing } from "./languages.js";
import { sow } from "./play.js";

/** @import { Page } from "@playwright/test" */

/**
 * Plays the best pit at each step until the puzzle is finished, and returns how many there were.
 * @param {Page} page
 */
export async function finishPuzzle(page) {
  for (let steps = 0; ; steps++) {
    const step = await page.waitForFunction((finished) => {
      if (finished.test(document.querySelector(".headline")?.textContent ?? "")) return "finished";
      const isOpen = document.querySelector("[data-pit][aria-disabled=false]");
      return isOpen && document.querySelector("[data-position]")?.getAttribute("data-position");
    }, containing("That’s "));
    const position = String(await step.jsonValue());
    if (position === "finished") return steps;
    const [, best] = (await mancala("solve", position, "--memory", "16")).split(" ");
    await sow(page, `${position.split("/")[2]}${best}`);
  }
}
