// Goes above the parts' generated loader, which takes only what is served as wasm. Not every host knows that type.
/* exported fetch */

// The loader asks for the chunks that a part still lacks, and straight afterwards for the part.
const chunks = [];

// eslint-disable-next-line no-redeclare
function fetch(url) {
  const name = url.pathname.split("/").pop();
  if (name.startsWith("chunk_")) return new Promise((resolve) => chunks.push({ url, name, resolve }));
  if (name === "split_rooms.wasm") return unpack(url, chunks.splice(0));
  for (const chunk of chunks.splice(0)) chunk.resolve(download(chunk.url));
  // The coach's pages are not shown before their styles have come.
  const styles = name === "split_coach.wasm" && addStyles(new URL("split_coach.css", url));
  return Promise.all([download(url), styles]).then(([response]) => response);
}

async function download(url) {
  const response = await globalThis.fetch(url);
  const isFit = !response.ok || response.headers.get("content-type") === "application/wasm";
  return isFit ? response : asWasm(response.body);
}

// pack.rs has put this part's chunks inside it.
function unpack(url, wanted) {
  const bytes = globalThis.fetch(url).then((response) => response.arrayBuffer());
  let part;
  for (const { name, resolve } of wanted) {
    part ??= bytes.then((bytes) => WebAssembly.compile(bytes));
    resolve(part.then((part) => asWasm(WebAssembly.Module.customSections(part, name)[0])));
  }
  return bytes.then(asWasm);
}

function asWasm(body) {
  return new Response(body, { headers: { "content-type": "application/wasm" } });
}

function addStyles(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
