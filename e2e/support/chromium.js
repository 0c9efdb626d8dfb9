import { onPath } from "./paths.js";

/** Nobody types an address, and these two cost a renderer for every window. */
const ADDRESS_BAR = "WebUIOmniboxPopup,WebUIOmniboxAimPopup";
/** Chromium heeds only the last list of features, so this repeats what Playwright turns off. */
const PLAYWRIGHTS = [
  "AimEnabled,AvoidCorsURLLoaderRestartOnRedirect,AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,MediaRouter",
  "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning",
];

/** With no `executablePath`, Playwright uses its own download. */
export const launchOptions = {
  executablePath: process.env.MANCALA_CHROMIUM || onPath("chromium", "chromium-browser", "google-chrome"),
  args: [`--disable-features=${[ADDRESS_BAR, ...PLAYWRIGHTS].join()}`],
};
