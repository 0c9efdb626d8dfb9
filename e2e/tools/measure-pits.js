// Prints the size of a pit's tap target on each screen.
import { open } from "../support/fixtures.js";
import { measure } from "../support/measuring.js";
import { pit } from "../support/play.js";
import { overflow, pitSize, SCREENS } from "../support/screens.js";

await measure(async (newDevice) => {
  for (const { width, height, least } of SCREENS) {
    const page = await newDevice({ viewport: { width, height } });
    await open(page, "/computer");
    await pit(page, "s1").hover();
    const [size, { across, down }] = [await pitSize(page), await overflow(page)];
    const scrolling = across + down > 0 ? `scrolls by ${across}×${down} px` : "no scrolling";
    console.log(`${width}×${height}: ${size.width}×${size.height} px (at least ${least}), ${scrolling}`);
    await page.close();
  }
});
