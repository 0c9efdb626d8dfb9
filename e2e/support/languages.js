// Finds words on the screen by their English, whether it is in English or in the pseudo-language.

/** @import { Page } from "@playwright/test" */

export const PSEUDO = "en-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçðéƒĝĥíĵķļɱñóþɋŕšţúʋŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚƲŴẊÝŽ";

/** @param {string} english */
function pattern(english) {
  const either = (/** @type {string} */ it) => `[${it}${ACCENTED[PLAIN.indexOf(it)] ?? ""}]+`;
  return [...english].map(either).join("");
}

/** @param {string} english */
export const exactly = (english) => new RegExp(`^\\s*${pattern(english)}\\s*$`);

/** @param {string} english */
export const containing = (english) => new RegExp(pattern(english));

/**
 * The first button or link of that name: in the open dialog, if there is one.
 * @param {Page} page
 * @param {string | RegExp} english
 */
export function control(page, english) {
  const name = typeof english === "string" ? exactly(english) : english;
  const scope = page.locator("dialog[open], body:not(:has(dialog[open]))");
  return scope.getByRole("button", { name }).or(scope.getByRole("link", { name })).first();
}
