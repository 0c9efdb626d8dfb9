// Prints Hard's answer times in the browser's worker, from both seats, against Easy, Medium and itself.
//   node e2e/tools/measure-hard.js [GAMES for each start] [RULES]
import { measure, sampleOfGame, spread } from "../support/measuring.js";
import { lowerLevel, nameOf, startsOf, Thinker } from "../support/worker.js";

const { size: games, rules } = sampleOfGame("games for each start", 12);

await measure(async (newDevice) => {
  const thinker = await Thinker.start(await newDevice(), rules);
  for (const start of startsOf(rules)) {
    const times = [];
    for (let game = 0; game < games; game++) {
      const [hard, rival] = /** @type {const} */ (["hard", lowerLevel(game)]);
      const levels = game % 2 === 0 ? { south: hard, north: rival } : { south: rival, north: hard };
      const { choices } = await thinker.play(start, levels, game);
      times.push(...choices.filter(({ level }) => level === hard).map(({ ms }) => ms));
    }
    console.log(`${nameOf(start)}, ${games} games, ${times.length} answers: ${spread(times)}`);
  }
});
