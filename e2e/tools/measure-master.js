// Prints Master's answer times, proofs and memory in the browser's worker, against Easy, Medium and Hard.
//   node e2e/tools/measure-master.js [GAMES for each seat and start] [RULES]
import { measure, sampleOfGame, share, spread } from "../support/measuring.js";
import { stores } from "../support/play.js";
import { lowerLevel, nameOf, startsOf, Thinker } from "../support/worker.js";

/** @import { Choice } from "../support/worker.js" */

const { size: games, rules } = sampleOfGame("games for each seat and start", 30);

/**
 * @param {string} heading
 * @param {Choice[]} answers
 */
function report(heading, answers) {
  console.log(`${heading}: ${spread(answers.map(({ ms }) => ms))}`);
  console.log(`  within 1.5 s: ${share(answers, ({ ms }) => ms <= 1500)}`);
  console.log(`  proven: ${share(answers, ({ proven }) => proven)}`);
}

await measure(async (newDevice) => {
  const thinker = await Thinker.start(await newDevice(), rules);
  console.log(`Building the tables, once, as a game opens: ${Math.round(await thinker.warmUp())} ms`);
  /** @type {Choice[]} */
  const all = [];
  for (const start of startsOf(rules)) {
    for (const seat of /** @type {const} */ (["south", "north"])) {
      const answers = [];
      let wins = 0;
      for (let game = 0; game < games; game++) {
        const levels = { south: lowerLevel(game), north: lowerLevel(game), [seat]: "master" };
        const { choices, end } = await thinker.play(start, levels, game);
        answers.push(...choices.filter(({ level }) => level === "master"));
        const { south, north } = stores(end);
        if (2 * stores(end)[seat] > south + north) wins += 1;
      }
      report(
        `${nameOf(start)}, ${seat === "south" ? "opening" : "second"}, won ${wins} of ${games}`,
        answers,
      );
      all.push(...answers);
    }
  }
  report("In all", all);
  console.log(`  slowest: ${all.reduce((one, other) => (other.ms > one.ms ? other : one)).position}`);
  console.log(`The worker's memory at its peak: ${(await thinker.megabytes()).toFixed(1)} MB`);
});
