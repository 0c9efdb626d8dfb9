// No text is cut, no controls overlap and the main button is in view: on every screen, at every size.
import { expectFits } from "../support/fit.js";
import { PSEUDO } from "../support/languages.js";
import { test } from "../support/rooms.js";
import { TOURS } from "../support/tours.js";
import { visitors } from "../support/visitor.js";

for (const language of ["en", PSEUDO]) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`everything fits in ${language}: ${name}`, ({ newPlayer }) =>
      tour(visitors(newPlayer, language, expectFits)));
  }
}
