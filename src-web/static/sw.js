// Keeps each version whole in a cache of its own. The pages get the chosen one until the user takes a newer one.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites may share the origin.
const PREFIX = `hahmo ${scope} `;
const OWN = PREFIX + BUILD.version;
const CHOICE = `${PREFIX}choice`;
const UPDATE = `${scope}update`;

/** @returns {Promise<string | undefined>} The name of the cache that the pages are served from. */
async function chosen() {
  return (await caches.match(UPDATE, { cacheName: CHOICE }))?.text();
}

/** @returns {Promise<void>} */
async function chooseOwn() {
  await (await caches.open(CHOICE)).put(UPDATE, new Response(OWN));
}

/** @returns {Promise<void>} */
async function dropUnused() {
  // A newer worker may be filling its cache just now.
  if (worker.registration.installing) return;
  const kept = [OWN, CHOICE, await chosen()];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && !kept.includes(name)) await caches.delete(name);
  }
}

/**
 * Refuses a file of another build, as a host that is being updated may serve.
 * @param {BuiltFile} file
 * @param {(bytes: number) => void} progress
 * @returns {Promise<Response>}
 */
async function download({ name, sha256 }, progress) {
  // A date cannot tell two copies of one second apart, so the browser's own cache is not asked.
  const response = await fetch(name, { cache: "no-store" });
  const counter = new TransformStream({
    transform(piece, stream) {
      progress(piece.byteLength);
      stream.enqueue(piece);
    },
  });
  const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  if (Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) {
    throw new Error(`${name} is not of this version`);
  }
  return new Response(bytes, { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** @returns {Promise<void>} */
async function install() {
  const [cache, channel] = [await caches.open(OWN), new BroadcastChannel(scope)];
  const total = BUILD.files.reduce((sum, file) => sum + file.bytes, 0);
  let done = 0;
  /** @param {number} bytes */
  const progress = (bytes) => {
    done += bytes;
    channel.postMessage(done / total);
  };
  // What an interrupted try has fetched is not fetched again.
  const keep = async (/** @type {BuiltFile} */ file) =>
    (await cache.match(file.name)) ? progress(file.bytes) : cache.put(file.name, await download(file, progress));
  await Promise.all(BUILD.files.map(keep));
  if (!(await chosen())) await chooseOwn();
  await worker.skipWaiting();
}

/** @returns {Promise<void>} Another site of the origin may have cleared the caches. */
async function refillIfLost() {
  if (await caches.match(`${scope}index.html`, { cacheName: (await chosen()) ?? "" })) return;
  await install().then(chooseOwn);
}

/**
 * `GET update` says whether a newer version is ready, and `POST update` takes it.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0];
  if (address === UPDATE) {
    if (request.method === "POST") await chooseOwn().then(dropUnused);
    return new Response(String((await chosen()) !== OWN));
  }
  const cacheName = (await chosen()) ?? OWN;
  return (await caches.match(address === scope ? `${scope}index.html` : address, { cacheName })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropUnused().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(refillIfLost());
  if (event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
