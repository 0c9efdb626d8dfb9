/** @typedef {{ left: number, top: number, right: number, bottom: number }} Box */
/** @typedef {{ element: Element, name: string, boxes: Box[] }} Shown What is on show of a text or a control. */

/**
 * Runs in the page, and so holds all that it needs. Names each fault of the layout at the present size.
 * @returns {string[]}
 */
export function layoutFaults() {
  /** In pixels, for rounding. */
  const SLACK = 1.5;
  const BUTTONS = "button, .button, .choice label";
  const CONTROLS = "a[href], button, input, select, textarea, summary, label.button";
  const AXES = /** @type {const} */ ([
    ["overflowX", "left", "right"],
    ["overflowY", "top", "bottom"],
  ]);
  const page = document.documentElement;
  const dialog = [...document.querySelectorAll("dialog:modal")].at(-1);
  const scope = dialog ?? document.body;
  const screen = { left: 0, top: 0, right: page.clientWidth, bottom: page.clientHeight };
  const style = getComputedStyle;
  /** @type {Set<string>} */
  const faults = new Set();

  /** @type {(element: Element, text?: string | null) => string} */
  const nameOf = (element, text = element.getAttribute("aria-label") ?? element.textContent) => {
    const classed = element.closest("[class]");
    const selector = [classed?.localName, ...(classed?.classList ?? [])].join(".");
    return `${selector}${classed === element ? "" : ` ${element.localName}`} “${text?.trim().slice(0, 40)}”`;
  };

  /** @type {(one: Box, other: Box) => Box} */
  const shared = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  /** @type {(box: Box) => boolean} */
  const hasArea = (box) => box.right - box.left > SLACK && box.bottom - box.top > SLACK;

  /**
   * The element and each box that holds it. A box that is placed by itself escapes some of its ancestors.
   * @type {(element: Element | null) => Element[]}
   */
  const holders = (element) => {
    if (!element || element === document.body) return [];
    const { position, display } = style(element);
    if (position === "fixed") return [element];
    const isPlaced = position === "absolute" && element instanceof HTMLElement;
    const rest = holders(isPlaced ? element.offsetParent : element.parentElement);
    return display === "contents" ? rest : [element, ...rest];
  };

  /** @type {(element: Element) => boolean} */
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !holders(element).some((holder) => style(holder).clipPath === "inset(50%)");

  /** @type {(element: Element, position: string) => Element | undefined} */
  const heldBy = (element, position) => holders(element).find((it) => style(it).position === position);

  /**
   * Reports whatever cuts the box, and returns the part that is not scrolled out of its own list.
   * @type {(element: Element, name: string, whole: Box, isText: boolean) => Box}
   */
  const onShow = (element, name, whole, isText) => {
    const box = { left: whole.left, top: whole.top, right: whole.right, bottom: whole.bottom };
    for (const [overflow, start, end] of AXES) {
      /** @type {(frame: Box) => boolean} */
      const passes = (frame) =>
        box[start] < box[end] && (box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK);
      let isInFlow = true;
      for (const holder of holders(element)) {
        const [look, frame] = [style(holder), holder.getBoundingClientRect()];
        const isPainted = look.backgroundColor !== "rgba(0, 0, 0, 0)" || holder.matches(BUTTONS);
        const isFrame = isText ? isPainted : holder.matches(".card");
        if (["auto", "scroll"].includes(look[overflow])) {
          [box[start], box[end]] = [Math.max(box[start], frame[start]), Math.min(box[end], frame[end])];
        } else if (look[overflow] !== "visible" && passes(frame)) {
          faults.add(`${name} is cut by ${nameOf(holder).split(" “")[0]}`);
        } else if (isInFlow && isFrame && passes(frame)) {
          faults.add(`${name} spills out of ${nameOf(holder).split(" “")[0]}`);
        }
        isInFlow &&= look.position !== "absolute";
      }
      const reach = heldBy(element, "fixed") ? screen : { ...screen, bottom: Infinity };
      if (passes(reach)) faults.add(`${name} runs off the screen`);
    }
    return box;
  };

  /** @type {(node: Text, start?: number, end?: number) => DOMRect[]} */
  const linesOf = (node, start = 0, end = node.length) => {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(hasArea);
  };

  /** @type {(node: Text, element: Element) => Shown} */
  const checkText = (node, element) => {
    const [name, lines] = [nameOf(element, node.data), linesOf(node)];
    if (lines.length > 1 && element.closest(BUTTONS)) {
      for (const { 0: word, index } of node.data.matchAll(/\p{Script=Latin}+/gu)) {
        const parts = linesOf(node, index, index + word.length);
        if (parts.some(({ top }) => top >= parts[0].bottom - parts[0].height / 2)) {
          faults.add(`${name} breaks in the middle of a word`);
        }
      }
    }
    const isShortened = (/** @type {Element} */ it) =>
      style(it).textOverflow === "ellipsis" && it.scrollWidth > it.clientWidth;
    if (holders(element).some(isShortened)) faults.add(`${name} ends in an ellipsis`);
    // A font's box is taller than its letters, and may well pass a tight line.
    const letters = lines.map(({ left, right, top, bottom, height }) => {
      return { left, right, top: top + height / 6, bottom: bottom - height / 8 };
    });
    return { element, name, boxes: letters.map((box) => onShow(element, name, box, true)) };
  };

  /**
   * Whether `over` hides `under` by design: a result lies on the board, or scrolling frees it.
   * @type {(over: Element, under: Element) => boolean}
   */
  const mayHide = (over, under) => {
    if (under.closest(".board") && !under.closest(".result") && over.closest(".result")) return true;
    if (under.closest(".primary")) return false;
    if (heldBy(over, "sticky")?.contains(under) === false) return true;
    const floating = heldBy(over, "fixed")?.getBoundingClientRect();
    if (!floating || heldBy(under, "fixed")) return false;
    const { bottom, height } = under.getBoundingClientRect();
    return height < floating.top && bottom - floating.top <= page.scrollHeight - page.clientHeight;
  };

  /** @param {Shown[]} all */
  const checkOverlaps = (all) => {
    all.forEach((one, index) => {
      for (const other of all.slice(index + 1)) {
        const meet = one.boxes.some((box) => other.boxes.some((its) => hasArea(shared(box, its))));
        if (meet && !mayHide(one.element, other.element) && !mayHide(other.element, one.element)) {
          faults.add(`${one.name} overlaps ${other.name}`);
        }
      }
    });
  };

  /** @param {Shown} control */
  const checkUncovered = ({ element, name, boxes }) => {
    const own = element.closest("label") ?? element;
    for (const { left, top, right, bottom } of boxes.map((box) => shared(box, screen)).filter(hasArea)) {
      for (const part of [0.25, 0.5, 0.75]) {
        const over = document.elementFromPoint(left + (right - left) * part, top + (bottom - top) * part);
        if (over && !own.contains(over) && !over.contains(own) && !mayHide(over, element)) {
          faults.add(`${name} is covered by ${nameOf(over)}`);
        }
      }
    }
  };

  /** @type {(element: Element) => Shown} */
  const checkControl = (element) => {
    const [name, whole] = [nameOf(element), element.getBoundingClientRect()];
    const boxes = [...element.getClientRects()].map((box) => onShow(element, name, box, false));
    if (element.matches(".primary")) {
      const { top, bottom } = shared(boxes[0], screen);
      if (bottom - top < whole.height - SLACK) faults.add(`the main button, ${name}, is out of view`);
    }
    return { element, name, boxes };
  };

  const scrollers = [page, ...(dialog ? [dialog, ...dialog.querySelectorAll("*")] : [])];
  const scrolled = scrollers.map((it) => /** @type {const} */ ([it, it.scrollTop])).filter(([, top]) => top);
  for (const [scroller] of scrolled) scroller.scrollTo({ top: 0, behavior: "instant" });

  const texts = [];
  for (const element of scope.querySelectorAll(":not(script, style, option)")) {
    const nodes = [...element.childNodes]
      .filter((node) => node instanceof Text)
      .filter((it) => it.data.trim());
    if (nodes.length > 0 && isSeen(element) && element.checkVisibility({ opacityProperty: true })) {
      texts.push(...nodes.map((node) => checkText(node, element)));
    }
  }
  checkOverlaps(texts);

  const controls = [...scope.querySelectorAll(CONTROLS)].filter(isSeen).map(checkControl);
  checkOverlaps(controls.filter(({ element }) => !element.parentElement?.closest(CONTROLS)));
  controls.forEach(checkUncovered);

  for (const box of [page, ...document.querySelectorAll("dialog:modal, dialog:modal .dialog-body")]) {
    if (box.scrollWidth > box.clientWidth && (box === page || style(box).overflowX === "auto")) {
      faults.add(`the ${dialog?.contains(box) ? "dialog" : "page"} scrolls sideways`);
    }
  }
  if (document.querySelector("main.table") && page.scrollHeight > page.clientHeight) {
    faults.add("the table scrolls");
  }

  for (const [scroller, top] of scrolled) scroller.scrollTo({ top, behavior: "instant" });
  return [...faults];
}
