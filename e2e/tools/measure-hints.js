// Prints hint times in the browser's worker, at every position of games between Easy, Medium and Hard.
//   node e2e/tools/measure-hints.js [GAMES for each number of seeds]
import { open } from "../support/fixtures.js";
import { measure, sampleSize, spread } from "../support/measuring.js";
import { lowerLevels, Thinker } from "../support/worker.js";

const games = sampleSize("games for each number of seeds", 3);

/** Runs in the page: from the key to the mark on the board. */
async function timeFirstHint() {
  const start = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
  while (!document.querySelector(".mark.suggested")) await new Promise(requestAnimationFrame);
  return Math.round(performance.now() - start);
}

await measure(async (newDevice) => {
  const thinker = await Thinker.start(await newDevice());
  await thinker.warmUp();
  for (const seeds of [3, 4, 5, 6]) {
    const times = [];
    for (let game = 0; game < games; game++) {
      const { choices } = await thinker.play(seeds, lowerLevels(game), game);
      for (const { position } of choices) times.push(await thinker.timeHint(position));
    }
    console.log(`${seeds} seeds, ${times.length} hints: ${spread(times)}`);

    const page = await newDevice();
    await open(page, `/friend?seeds=${seeds}`);
    console.log(
      `  a visit's first, with the worker, book and tables: ${await page.evaluate(timeFirstHint)} ms`,
    );
    await page.close();
  }
});
