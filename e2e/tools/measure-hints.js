// Prints hint times in the browser's worker, at every position of games between Easy, Medium and Hard.
//   node e2e/tools/measure-hints.js [GAMES for each start] [RULES]
import { open } from "../support/fixtures.js";
import { measure, sampleOfGame, spread } from "../support/measuring.js";
import { lowerLevels, nameOf, startsOf, Thinker } from "../support/worker.js";

const { size: games, rules } = sampleOfGame("games for each start", 3);

/** Runs in the page: from the key to the mark on the board. */
async function timeFirstHint() {
  const start = performance.now();
  dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
  while (!document.querySelector(".mark.suggested")) await new Promise(requestAnimationFrame);
  return Math.round(performance.now() - start);
}

await measure(async (newDevice) => {
  const thinker = await Thinker.start(await newDevice(), rules);
  await thinker.warmUp();
  for (const start of startsOf(rules)) {
    const times = [];
    for (let game = 0; game < games; game++) {
      const { choices } = await thinker.play(start, lowerLevels(game), game);
      for (const choice of choices) times.push(await thinker.timeHint(choice.game));
    }
    console.log(`${nameOf(start)}, ${times.length} hints: ${spread(times)}`);

    const page = await newDevice();
    await open(page, `/friend?rules=${rules}&${start === "fair" ? "fair=1" : `seeds=${start}`}`);
    console.log(
      `  a visit's first, with the worker, book and tables: ${await page.evaluate(timeFirstHint)} ms`,
    );
    await page.close();
  }
  console.log(`The worker's memory at its peak: ${(await thinker.megabytes()).toFixed(1)} MB`);
});
