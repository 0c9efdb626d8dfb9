// Prints Hard's answer times in the browser's worker, from both seats, against Easy, Medium and itself.
//   node e2e/tools/measure-hard.js [GAMES for each number of seeds]
import { measure, sampleSize, spread } from "../support/measuring.js";
import { lowerLevel, Thinker } from "../support/worker.js";

const games = sampleSize("games for each number of seeds", 12);

await measure(async (newDevice) => {
  const thinker = await Thinker.start(await newDevice());
  for (const seeds of [3, 4, 5, 6]) {
    const times = [];
    for (let game = 0; game < games; game++) {
      const [hard, rival] = /** @type {const} */ (["hard", lowerLevel(game)]);
      const levels = game % 2 === 0 ? { south: hard, north: rival } : { south: rival, north: hard };
      const { choices } = await thinker.play(seeds, levels, game);
      times.push(...choices.filter(({ level }) => level === hard).map(({ ms }) => ms));
    }
    console.log(`${seeds} seeds, ${games} games, ${times.length} answers: ${spread(times)}`);
  }
});
