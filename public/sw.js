// Keeps one whole build of the app for offline play, and shows turn alerts. app/bundle defines
// BUILD above this code, with addresses that are relative to this file.
/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const BASE = new URL(worker.registration.scope).pathname;
// Other apps, and other copies of this one, may share the origin.
const CACHE_PREFIX = `mancala ${BASE} `;
const CACHE = CACHE_PREFIX + BUILD.version;
const MANIFEST = "manifest.webmanifest";
// Two lists, kept in the cache because a worker is stopped between events. The badge counts the
// codes of the rooms that wait for the player.
const WAITING = "waiting.json";
// Each is a tab's id, a space, and what it shows. Its `url` is only the one at which it began.
const TABS = "tabs.json";

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim());
  // Not waited for: every request would wait with it.
  void keepBook();
});

worker.addEventListener("message", (event) => {
  const [subject, ...codes] = String(event.data).split(" ");
  if (subject === "skip-waiting") event.waitUntil(worker.skipWaiting());
  if (subject === "waiting") event.waitUntil(changeWaiting(() => codes));
  if (subject === "showing") event.waitUntil(noteTab(/** @type {Client} */ (event.source), codes[0]));
  if (subject === "looking") event.waitUntil(closeAlerts(codes[0]));
});

worker.addEventListener("push", (event) => {
  const alert = readAlert(event.data);
  event.waitUntil(Promise.all([showAlert(alert), countAlert(alert)]));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openRoom(event.notification.data));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin || !pathname.startsWith(BASE)) return;
  const path = pathname.slice(BASE.length);
  if (/^(api(\/|$)|healthz$|metrics$)/.test(path)) return;

  if (request.mode === "navigate" && isPage(path)) {
    event.respondWith(page(request));
    event.waitUntil(Promise.all([keepBook(), dropUnusedBuilds(event.resultingClientId)]));
  } else if (path === BUILD.book.url) {
    event.respondWith(keepBook().then(() => file(request)));
  } else if (path.startsWith("assets/") || path === MANIFEST) {
    event.respondWith(file(request));
  }
});

/**
 * The relay draws the same line between routes and files.
 * @param {string} path
 */
function isPage(path) {
  if (path === "index.html" || path.startsWith("room/")) return true;
  return !path.startsWith("assets/") && !/\.[a-z0-9]+$/i.test(path);
}

/** Stores the whole build, or fails and leaves the one in use alone. */
async function install() {
  await keepBuild();
  // Nobody is waiting for an update, and the player may be offline by the time it is taken.
  if (worker.registration.active) await keepBook();
}

async function keepBuild() {
  const checked = [BUILD.manifest, ...BUILD.files].map(fetchChecked);
  const [shell, manifest, ...files] = await Promise.all([fetchPage(), ...checked]);
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((response, index) => cache.put(BUILD.files[index].url, response)));
  // A copy, or its relative addresses would start from where it was fetched.
  await cache.put(MANIFEST, new Response(manifest.body, manifest));
  // Last, since a stored page stands for a whole build.
  await cache.put(BASE, shell);
}

/** Some hosts add to a page, so it is checked by version and not by hash. */
async function fetchPage() {
  const response = await fetch(BUILD.page, { cache: "reload" });
  const html = await response.text();
  if (!response.ok || !html.includes(BUILD.version)) throw new Error("The page is of another build");
  // Behind a proxy, only the browser knows the app's path.
  const fitted = html.replace(/<base href="[^"]*"/, () => `<base href="${BASE}"`);
  return new Response(fitted, { headers: response.headers });
}

/** @param {BuildFile} file */
async function fetchChecked({ url, integrity }) {
  try {
    return await fetch(url, { integrity });
  } catch {
    // The browser's own cache may hold a bad copy.
    return fetch(url, { integrity, cache: "reload" });
  }
}

/** @type {Promise<void> | undefined} */
let bookUnderWay;

/** Never fails: the app plays without the book, and the next visit tries again. */
function keepBook() {
  bookUnderWay ??= storeBook()
    .catch(() => {})
    .finally(() => (bookUnderWay = undefined));
  return bookUnderWay;
}

async function storeBook() {
  const { url } = BUILD.book;
  const cache = await caches.open(CACHE);
  if (await cache.match(url, { ignoreVary: true })) return;
  await cache.put(url, (await stored(url)) ?? (await fetchChecked(BUILD.book)));
}

/**
 * Blocked storage counts as empty, so that the network is tried.
 * @param {RequestInfo} request
 * @param {string} [cacheName] Every cache is searched when none is named.
 */
function stored(request, cacheName) {
  return caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** @param {Request} request */
async function page(request) {
  return (await stored(BASE, CACHE)) ?? fetch(request);
}

/**
 * A tab that was opened before an update finds its files among the older builds.
 * @param {Request} request
 */
async function file(request) {
  return (await stored(request, CACHE)) ?? (await stored(request)) ?? fetch(request);
}

/**
 * Older builds go once a tab of this build is the only one open.
 * @param {string} newTab
 */
async function dropUnusedBuilds(newTab) {
  const names = await caches.keys();
  // This waits until the new page has replaced the one that was in its tab.
  await worker.clients.get(newTab);
  const tabs = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (installing || waiting || tabs.some(({ id }) => id !== newTab)) return;
  const unused = names.filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** @typedef {{ code?: string, event?: unknown, outcome?: unknown, rival?: unknown }} Alert */

/**
 * Never fails: a browser ends a subscription whose pushes show nothing.
 * @param {PushMessageData | null} data
 * @returns {Alert}
 */
function readAlert(data) {
  try {
    const alert = data?.json();
    return typeof alert.code === "string" && /^\d{6,10}$/.test(alert.code) ? alert : {};
  } catch {
    return {};
  }
}

/**
 * A room's alert takes the place of its last one.
 * @param {Alert} alert
 */
function showAlert({ code, event, outcome, rival }) {
  const kind = ["turn", "over", "rematch"].find((known) => known === event) ?? "other";
  const title = ["won", "lost", "draw"].find((known) => known === outcome) ?? kind;
  const name = (typeof rival === "string" && rival) || BUILD.words.friend;
  // A function, since a "$" in a replacement would mean something.
  const say = (/** @type {string} */ key) => BUILD.words[key].replace("{name}", () => name);
  const options = {
    body: say(`${kind}-about`),
    icon: BUILD.icon,
    data: code,
    tag: tag(code),
    renotify: true,
  };
  return worker.registration.showNotification(say(title), options);
}

/** @param {string} [code] */
function tag(code) {
  return `${BASE}room/${code ?? ""}`;
}

/** @param {string} code */
async function closeAlerts(code) {
  for (const shown of await worker.registration.getNotifications({ tag: tag(code) })) shown.close();
}

/** @param {Alert} alert */
async function countAlert({ code, event }) {
  if (!code) return;
  const others = (/** @type {string[]} */ codes) => codes.filter((other) => other !== code);
  await changeWaiting((codes) => (event === "over" ? others(codes) : [...others(codes), code]));
}

/** @param {(codes: string[]) => string[]} change */
async function changeWaiting(change) {
  const codes = await changeList(WAITING, change);
  await navigator.setAppBadge?.(codes.length).catch(() => {});
}

/**
 * @param {Client} tab
 * @param {string} place A room's code, `home` or `other`.
 */
async function noteTab(tab, place) {
  const others = (await openTabs()).map(({ id }) => id).filter((id) => id !== tab.id);
  const isOfAnother = (/** @type {string} */ note) => others.includes(note.split(" ")[0]);
  await changeList(TABS, (notes) => [...notes.filter(isOfAnother), `${tab.id} ${place}`]);
}

function openTabs() {
  return worker.clients.matchAll({ type: "window", includeUncontrolled: true });
}

/** @type {Promise<string[]>} */
let lastChange = Promise.resolve([]);

/**
 * One change at a time, since alerts that were held up arrive together. Storage may fail unseen.
 * @param {string} name
 * @param {(list: string[]) => string[]} change
 */
function changeList(name, change) {
  return (lastChange = lastChange.then(async () => {
    const list = change(await readList(name));
    const keeping = caches.open(CACHE).then((cache) => cache.put(name, new Response(JSON.stringify(list))));
    await keeping.catch(() => {});
    return list;
  }));
}

/**
 * @param {string} name
 * @returns {Promise<string[]>}
 */
async function readList(name) {
  return (await (await stored(name, CACHE))?.json().catch(() => null)) ?? [];
}

/**
 * Takes the tab that shows the room, or else one on Home, but none from another game. With no code,
 * it opens Home.
 * @param {string | null} code
 */
async function openRoom(code) {
  const [tabs, notes] = await Promise.all([openTabs(), readList(TABS)]);
  const showing = (/** @type {unknown} */ place) => tabs.find(({ id }) => notes.includes(`${id} ${place}`));
  const tab = await (showing(code) ?? showing("home"))?.focus().catch(() => null);
  if (!tab) await worker.clients.openWindow(code ? `${BASE}room/${code}` : BASE);
  else if (code) tab.postMessage(`open ${code}`);
}
