// The check that every screen fits is itself checked, on pages with one fault each.
import { expect, test } from "@playwright/test";
import { misfits, SIZES } from "../support/fit.js";

const WORDS = "Pick a pit on your side, and sow its seeds one by one";
const at = (left, top) => `position: absolute; left: ${left}px; top: ${top}px`;
const GAP = `<div style="height: 1000px"></div>`;

const FAULTS = [
  [`<p style="width: 90px; height: 20px; overflow: hidden">${WORDS}</p>`, /“Pick a pit.* is cut by/],
  [
    `<p style="width: 90px; overflow: hidden; white-space: nowrap; text-overflow: ellipsis">${WORDS}`,
    /ellipsis/,
  ],
  [`<p style="${at(-20, 0)}">Hello</p>`, /“Hello” runs off the screen/],
  [`<p style="position: fixed; bottom: -30px">Hello</p>`, /“Hello” runs off the screen/],
  [`<button style="width: 30px">Rematch</button>`, /“Rematch” spills out of/],
  [`<div class="card" style="height: 20px; width: 90px; background: tan">${WORDS}</div>`, /out of div.card/],
  [`<p style="${at(0, 0)}">One</p><p style="${at(9, 4)}">Two</p>`, /“One” overlaps .*“Two”/],
  [`<button style="width: 50px; overflow-wrap: anywhere">Rematch</button>`, /middle of a word/],
  [`<input aria-label="A" style="${at(0, 0)}"><input aria-label="B" style="${at(0, 15)}">`, /“A” overlaps/],
  [`<button>Mute</button><div class="veil" style="position: fixed; inset: 0"></div>`, /covered by div.veil/],
  [`<div style="width: 330px; height: 9px"></div>`, /the page scrolls sideways/],
  [`<dialog><div style="width: 900px; height: 9px"></div></dialog>`, /the dialog scrolls sideways/],
  [`${GAP}<button class="primary">Play</button>`, /main button.*“Play”, is out of view/],
  [`<dialog>${GAP}<button class="primary">Play</button></dialog>`, /main button.*“Play”, is out of view/],
  [GAP, /the table scrolls/, "table"],
];

const SOUND = [
  `<p style="position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%)">${WORDS}`,
  `<div style="width: 90px; height: 40px; overflow-y: auto">${WORDS} <button>Go</button></div><p>After</p>`,
  `${GAP}<button class="primary">Behind</button><dialog><button class="primary">Play</button></dialog>`,
  `<dialog><p>${WORDS.repeat(40)}</p><button class="primary" style="position: sticky; bottom: 0">Play</button>`,
];

async function show(page, content, kind = "") {
  await page.setContent(`<!doctype html><main class="${kind}" style="min-height: 9px">${content}</main>`);
  await page.evaluate(() => document.querySelector("dialog")?.showModal());
}

test("each kind of fault is found, and what is hidden or scrolls on purpose is let be", async ({ page }) => {
  const [smallest] = SIZES;
  await page.setViewportSize(smallest);
  for (const [content, fault, kind] of FAULTS) {
    await show(page, content, kind);
    expect.soft((await misfits(page, [smallest])).join("\n"), content).toMatch(fault);
  }
  for (const content of SOUND) {
    await show(page, content);
    expect.soft(await misfits(page, [smallest]), content).toEqual([]);
  }
});

test("a fault names the sizes at which it shows, and the page gets its own size back", async ({ page }) => {
  const size = page.viewportSize();
  await show(page, `<button class="primary" style="${at(0, 400)}">Play</button>`);
  expect(await misfits(page)).toEqual([
    "the main button, button.primary “Play”, is out of view, at 568×320 844×390",
  ]);
  expect(page.viewportSize()).toEqual(size);
});
