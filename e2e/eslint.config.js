// Run from the root of the checkout, so that it reaches the service worker too.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["e2e/test-results", "e2e/playwright-report"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // A Playwright fixture that needs no other is written `({}, use) => …`.
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
    },
  },
  { files: ["e2e/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // The oldest browsers that the README names read no newer syntax.
  { files: ["app/**", "public/**"], languageOptions: { ecmaVersion: 2022, sourceType: "script" } },
  { files: ["app/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/sw.js"], languageOptions: { globals: globals.serviceworker } },
];
