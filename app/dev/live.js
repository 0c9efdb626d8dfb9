// Runs before the app, in a development build only.

// Any that an earlier site left on this origin. One that hides this page is retired by sw.js.
navigator.serviceWorker?.getRegistrations().then((all) => all.forEach((one) => one.unregister()));

// Trunk.toml passes sockets to the relay under a path of their own.
window.WebSocket = class extends WebSocket {
  constructor(url, protocols) {
    super(String(url).replace("/api/", "/api/ws/"), protocols);
  }
};

/** Shows each change to a stylesheet as it is saved, ahead of Trunk's own reload. */
async function followStyles(paths) {
  const read = async (path) => {
    const response = await fetch(path);
    // Trunk answers for a missing file with the page.
    if (!response.headers.get("content-type")?.startsWith("text/css")) throw new Error(`No ${path}`);
    return response.text();
  };
  const live = document.createElement("style");
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, 400));
    const built = document.querySelector("link[rel=stylesheet]");
    const texts = built?.sheet && !document.hidden && (await Promise.all(paths.map(read)).catch(() => {}));
    if (!texts || texts.join("\n") === live.textContent) continue;
    live.textContent = texts.join("\n");
    built.after(live);
    for (const sheet of document.styleSheets) sheet.disabled = sheet !== live.sheet;
  }
}

followStyles(document.currentScript.dataset.styles.split(" "));
