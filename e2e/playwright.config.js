import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  // Half the cores, as usual, but never one: a test spends much of its time waiting for seeds to drop.
  workers: Math.max(2, Math.floor(availableParallelism() / 2)),
  forbidOnly: Boolean(process.env.CI),
  // Generous, for loaded machines: tests wait on conditions, so a fast one loses nothing.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: { launchOptions, screenshot: "only-on-failure" },
});
