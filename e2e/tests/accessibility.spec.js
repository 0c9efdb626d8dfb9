// axe-core on every screen and dialog, in each theme.
import { expectAccessible } from "../support/axe.js";
import { test } from "../support/rooms.js";
import { TOURS } from "../support/tours.js";
import { visitors } from "../support/visitor.js";

for (const [name, tour] of Object.entries(TOURS)) {
  test(`axe finds nothing: ${name}`, ({ newPlayer }) => tour(visitors(newPlayer, "en", expectAccessible)));
}

for (const name of ["a game against the computer", "a review"]) {
  test(`axe finds nothing on a desktop: ${name}`, ({ newPlayer }) => {
    const onDesktop = (who, device) => newPlayer(who, { ...device, viewport: { width: 1280, height: 720 } });
    return TOURS[name](visitors(onDesktop, "en", expectAccessible));
  });
}
