// Exits with 0 if the tests have a browser to start.
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";

process.exit(existsSync(launchOptions.executablePath ?? chromium.executablePath()) ? 0 : 1);
