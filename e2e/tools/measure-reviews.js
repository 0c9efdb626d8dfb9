// Prints how long the review page takes over 4-seed games between Easy, Medium and Hard. Each is timed in
// a fresh tab, from opening the link to the headline, so the worker, the book and the tables are counted.
//   node e2e/tools/measure-reviews.js [GAMES] [RULES]
import { measure, percentile, sampleOfGame, share, spread } from "../support/measuring.js";
import { lowerLevels, Thinker } from "../support/worker.js";

const { size: games, rules } = sampleOfGame("games", 18);

await measure(async (newDevice) => {
  const thinker = await Thinker.start(await newDevice(), rules);
  const [times, lengths] = /** @type {number[][]} */ ([[], []]);
  for (let game = 0; game < games; game++) {
    const { moves } = await thinker.play(4, lowerLevels(game), game);
    const page = await newDevice();
    await page.goto(`/review?position=4/${rules}&moves=${moves}`);
    const finished = await page.waitForFunction(
      () => document.querySelector(".summary") && !document.querySelector("progress") && performance.now(),
      undefined,
      { polling: 50 },
    );
    times.push(Number(await finished.jsonValue()));
    lengths.push(moves.length);
    await page.close();
  }
  console.log(`${games} games, of ${percentile(lengths, 50)} sowings at the median: ${spread(times)}`);
  console.log(`  under 10 s: ${share(times, (ms) => ms < 10_000)}`);
});
