// The service worker: keeps one whole release, so that the site works with no network.
//
// Nearly every file lives in a folder named after its content, so two releases never share its
// address. A new release can therefore take over while tabs are open: they go on being served from
// the old one's cache. For the others, such as the page, the network is asked first.

/**
 * Filled in by the build: the release's folder, and the SHA-256 of each file.
 * @type {{folder: string, files: Record<string, string>}}
 */
const RELEASE = { folder: "", files: {} };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PAGE = `${scope}index.html`;
const HASHES = new Map(Object.entries(RELEASE.files).map(([path, hash]) => [scope + path, hash]));
const RELEASED = /^[a-z]+-[0-9a-f]{10}\//;
// Caches belong to the origin. The scope in their names keeps other sites' caches apart.
const PREFIX = `knights-tour ${scope} `;
const CACHE = PREFIX + RELEASE.folder;
const NETWORK_PATIENCE_MS = 3000;

worker.oninstall = (event) => event.waitUntil(fill());
worker.onactivate = (event) => event.waitUntil(worker.clients.claim());

// Taking over while a page loads can lose a request in Chromium, so a page says when it is time.
// Any other message says which release a page runs.
worker.onmessage = (event) => {
  if (event.data === "take over") event.waitUntil(worker.skipWaiting());
  else if (event.data !== scope + RELEASE.folder) event.source?.postMessage("outdated");
  else event.waitUntil(Promise.allSettled([fill(), dropOldReleases()]));
};

worker.onfetch = (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.split(/[?#]/);
  const url = path === scope ? PAGE : path;
  if (RELEASED.test(url.slice(scope.length))) event.respondWith(cacheFirst(request, url));
  else if (HASHES.has(url)) event.respondWith(networkFirst(request, url));
};

/**
 * So a visit gets the newest release. A host that is down or slow does not hold it up for long.
 * @param {Request} request
 * @param {string} url
 */
async function networkFirst(request, url) {
  const fresh = fetch(request, { cache: "no-cache" }).then(async (response) => {
    if (response.status >= 400) return undefined;
    await response.clone().blob(); // half a page is of no use
    return response;
  });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS));
  return (await Promise.race([fresh, late]).catch(() => undefined)) ?? cacheFirst(request, url);
}

/**
 * @param {Request} request
 * @param {string} url
 */
async function cacheFirst(request, url) {
  try {
    // This is how the page's "try again" gets past a damaged copy.
    if (request.cache === "reload" && HASHES.has(url)) await keep(url).catch(() => {});
    // What is not in this release may be in an old one's cache, for a tab that is still open.
    const cacheName = HASHES.has(url) ? CACHE : undefined;
    const kept = await caches.match(url, { cacheName, ignoreVary: true });
    if (kept) return kept;
  } catch {
    // Storage failed; the network may not.
  }
  return fetch(request);
}

/** Fetches what the cache lacks: everything at first, and later what the browser has evicted. */
async function fill() {
  const kept = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  await Promise.all([...HASHES.keys()].filter((url) => !kept.has(url)).map(keep));
}

/**
 * Stores the nearest copy that has the right hash, so that nothing is downloaded twice and a
 * half-finished deployment is never kept.
 * @param {string} url
 */
async function keep(url) {
  const sources = [
    () => caches.match(url, { ignoreVary: true }),
    () => fetch(url, { cache: "force-cache" }),
    () => fetch(url, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (!response?.ok || (await sha256(response.clone())) !== HASHES.get(url)) continue;
    // Some hosts redirect index.html to its folder, and a navigation refuses a redirected answer.
    const plain = response.redirected ? new Response(response.body, response) : response;
    return (await caches.open(CACHE)).put(url, plain);
  }
  throw new Error(`${url} is not the file of this release`);
}

/** @param {Response} response */
async function sha256(response) {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest)));
}

/** Only when the page that spoke is the only one open, and no newer release is on its way. */
async function dropOldReleases() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const { installing, waiting } = worker.registration;
  if (installing || waiting || (await worker.clients.matchAll()).length > 1) return;
  await Promise.all(old.map((name) => caches.delete(name)));
}
