import decodeQR from "qr/decode.js";
import { expect, handOver, makeRoom, test } from "../support/rooms.js";

/** The pixels of an element as it is on the screen. */
async function photograph(element) {
  const png = await element.screenshot();
  const { data, ...size } = await element.page().evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { width, height, data: canvas.getImageData(0, 0, width, height).data };
    },
    [...png],
  );
  return { ...size, data: Uint8Array.from(data) };
}

test("the QR code on a phone's screen reads as the room's link, in light and dark", async ({ newPlayer }) => {
  const host = await newPlayer("Ama", { viewport: { width: 320, height: 568 }, deviceScaleFactor: 2 });
  await makeRoom(host);
  for (const colorScheme of ["light", "dark"]) {
    await host.emulateMedia({ colorScheme });
    const photo = await photograph(host.getByRole("img", { name: "QR code" }));
    expect(decodeQR(photo, { timeLimit: Infinity }), colorScheme).toBe(host.url());
  }
  const { url } = await handOver(host);
  const photo = await photograph(host.getByRole("dialog").getByRole("img", { name: "QR code" }));
  expect(decodeQR(photo, { timeLimit: Infinity }), "for another device").toBe(url);
});
