// Stands in for a push service, and for the browser's subscription to it. No real one is reached.
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { listen } from "./ports.js";

/** @import { Page } from "@playwright/test" */

export class PushService {
  origin = "";
  /** @type {{ path: string, text: string }[]} Each push, decrypted. */
  received = [];
  /** What it answers with. */
  status = 201;
  #keys = createECDH("prime256v1");
  #auth = randomBytes(16);
  #server = createServer(async (request, response) => {
    this.received.push({ path: request.url ?? "", text: this.#decrypt(await buffer(request)) });
    response.writeHead(this.status).end();
  });

  static async start() {
    const service = new PushService();
    service.#keys.generateKeys();
    service.origin = `http://127.0.0.1:${await listen(service.#server)}`;
    return service;
  }

  /** The flags with which a relay sends its alerts here. */
  get relayArgs() {
    return ["--push-contact", "mailto:host@example.org", "--push-origin", this.origin];
  }

  /**
   * Replaces a browser's `PushManager`. Its subscriptions are numbered from /1. Call it before the first visit.
   * @param {Page} page
   */
  async serve(page) {
    const keys = { p256dh: this.#keys.getPublicKey("base64url"), auth: this.#auth.toString("base64url") };
    await page.context().addInitScript(
      ({ origin, keys }) => {
        const held = () => {
          const endpoint = localStorage.getItem("push.endpoint");
          const unsubscribe = async () => (localStorage.removeItem("push.endpoint"), true);
          return endpoint && { endpoint, unsubscribe, toJSON: () => ({ endpoint, keys }) };
        };
        Object.assign(window.PushManager?.prototype ?? {}, {
          getSubscription: async () => held(),
          /** @param {{ applicationServerKey: string }} options */
          async subscribe({ applicationServerKey }) {
            if (held()) throw new DOMException("Unsubscribe first", "InvalidStateError");
            const made = Number(localStorage.getItem("push.made")) + 1;
            localStorage.setItem("push.made", String(made));
            localStorage.setItem("push.key", applicationServerKey);
            localStorage.setItem("push.endpoint", `${origin}/${made}`);
            return held();
          },
        });
      },
      { origin: this.origin, keys },
    );
  }

  async close() {
    this.#server.closeAllConnections();
    await once(this.#server.close(), "close");
  }

  /**
   * RFC 8291, for a message of one record.
   * @param {Buffer} body
   */
  #decrypt(body) {
    const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    /** @type {(secret: Buffer, salt: Buffer, info: Buffer | string, length: number) => Buffer} */
    const derive = (...inputs) => Buffer.from(hkdfSync("sha256", ...inputs));
    const info = Buffer.concat([Buffer.from("WebPush: info\0"), this.#keys.getPublicKey(), sender]);
    const secret = derive(this.#keys.computeSecret(sender), this.#auth, info, 32);
    const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
    const cipher = createDecipheriv(
      "aes-128-gcm",
      key,
      derive(secret, salt, "Content-Encoding: nonce\0", 12),
    );
    cipher.setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }
}

/**
 * Returns a way to hand the page's service worker a push, as the browser would. It waits until the
 * notification is shown, since Chromium forgets one that is asked for while it is on its way.
 * @param {Page} page
 */
export async function pushesTo(page) {
  const session = await page.context().newCDPSession(page);
  /** @type {Promise<string>} */
  const found = new Promise((resolve) =>
    session.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      if (registrations.length > 0) resolve(registrations[0].registrationId);
    }),
  );
  await session.send("ServiceWorker.enable");
  const [origin, registrationId] = [new URL(page.url()).origin, await found];
  const [worker] = page.context().serviceWorkers();
  return async (/** @type {string} */ data) => {
    const next = await worker.evaluateHandle(nextNotification);
    await session.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
    await next.evaluate(({ shown }) => shown);
  };
}

/** Runs in the service worker. */
function nextNotification() {
  const { registration } = /** @type {{ registration: ServiceWorkerRegistration }} */ (
    /** @type {unknown} */ (self)
  );
  const show = ServiceWorkerRegistration.prototype.showNotification.bind(registration);
  /** @type {Promise<void>} */
  const shown = new Promise((resolve) => {
    registration.showNotification = (title, options) => show(title, options).then(resolve);
  });
  return { shown };
}

/**
 * The notifications on show, each as its title and its body, in the order of the alphabet.
 * @param {Page} page
 */
export function notifications(page) {
  return page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body }) => `${title} / ${body}`).sort();
  });
}
