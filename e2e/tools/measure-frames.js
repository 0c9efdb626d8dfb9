// Prints frame times and long tasks on a phone's screen, with the page's CPU throttled 4×.
//   node e2e/tools/measure-frames.js [ROUNDS]
import { open } from "../support/fixtures.js";
import { measure, percentile, sampleSize, share } from "../support/measuring.js";
import { isOver, nextTurn } from "../support/play.js";
import { HEAP, LONG_AVALANCHE } from "../support/positions.js";

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const rounds = sampleSize("rounds", 5);

const SCENES = [
  { name: "A sowing of 34 seeds", route: `/friend?position=${HEAP}`, turns: 1 },
  { name: "An avalanche of 208 drops", route: `/friend?position=${LONG_AVALANCHE}`, turns: 1 },
  // Hard starts to think as the player's seeds leave the pit, so both happen at once.
  { name: "Turns against Hard, 6 seeds", route: "/computer?level=hard&seeds=6", turns: 3 },
];

/** Runs in the page. Records from the next key press until a pit can be sown again. */
function recordTurn() {
  /** @type {{ frames: number[], tasks: number[] }} */
  const record = { frames: [], tasks: [] };
  const observer = new PerformanceObserver((list) => {
    record.tasks.push(...list.getEntries().map(({ duration }) => duration));
  });
  const done = (async () => {
    await new Promise((resolve) => addEventListener("keydown", resolve, { once: true, capture: true }));
    observer.observe({ type: "longtask" });
    let last = await new Promise(requestAnimationFrame);
    while (!document.querySelector("[data-pit][aria-disabled=false], [data-position*='/-']")) {
      const now = await new Promise(requestAnimationFrame);
      record.frames.push(now - last);
      last = now;
    }
    record.tasks.push(...observer.takeRecords().map(({ duration }) => duration));
    observer.disconnect();
    return record;
  })();
  return { done };
}

await measure(async (newDevice) => {
  for (const { name, route, turns } of SCENES) {
    const [frames, tasks] = /** @type {number[][]} */ ([[], []]);
    for (let round = 0; round < rounds; round++) {
      const page = await newDevice(PHONE);
      await open(page, route);
      // Loading is not what is being measured, so its last tasks are left to finish.
      await page.evaluate(() => new Promise((idle) => requestIdleCallback(() => requestIdleCallback(idle))));
      await nextTurn(page);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      for (let turn = 0; turn < turns; turn++) {
        const { position, pits } = await nextTurn(page);
        if (isOver(position)) break;
        const recording = await page.evaluateHandle(recordTurn);
        await page.keyboard.press(pits[0].slice(1));
        const record = await recording.evaluate(({ done }) => done);
        frames.push(...record.frames);
        tasks.push(...record.tasks);
      }
      await page.close();
    }
    const [p95, worst] = [95, 100].map((percent) => percentile(frames, percent).toFixed(1));
    const longest = tasks.length > 0 ? `, the longest ${Math.max(...tasks)} ms` : "";
    console.log(
      `${name}: ${share(frames, (ms) => ms < 17)} frames under 17 ms, p95 ${p95} ms, worst ${worst} ms`,
    );
    console.log(`  tasks over 50 ms: ${tasks.length}${longest}`);
  }
});
