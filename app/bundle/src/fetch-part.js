// Goes above the parts' generated loader, which takes only what is served as wasm. Not every host knows that type.
/* exported fetch */
// eslint-disable-next-line no-redeclare
async function fetch(url) {
  // The coach's pages are not shown before their styles have come.
  const styles = url.href.endsWith("/split_coach.wasm") && addStyles(new URL("split_coach.css", url));
  const [response] = await Promise.all([globalThis.fetch(url), styles]);
  const type = "application/wasm";
  if (!response.ok || response.headers.get("content-type") === type) return response;
  return new Response(response.body, { headers: { "content-type": type } });
}

function addStyles(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
