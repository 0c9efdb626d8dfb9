// Goes above the parts' generated loader, which takes only what is served as wasm. Not every host knows that type.
/* exported fetch */
// eslint-disable-next-line no-redeclare
async function fetch(url) {
  const response = await globalThis.fetch(url);
  const type = "application/wasm";
  if (!response.ok || response.headers.get("content-type") === type) return response;
  return new Response(response.body, { headers: { "content-type": type } });
}
