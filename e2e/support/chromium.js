import { onPath } from "./paths.js";

/** With no `executablePath`, Playwright uses its own download. */
export const launchOptions = {
  executablePath: process.env.MANCALA_CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome"),
};
