// The service worker: keeps one complete build for use without a network.
// Builds cannot mix, because each page names an assets folder that belongs to its build alone.

// The name of this build's assets folder, and all its files. web/internal/site fills in the real value.
const build = { assets: "assets", files: ["index.html"] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL("./", worker.location.href).href;
// Caches are shared by the whole origin, so their names say which copy of the site owns them.
const cachePrefix = `plaviz ${root} `;
const cacheName = cachePrefix + build.assets;
// In the cache of a replaced build, this entry lists the pages that were open at the time.
const openPagesKey = `${root}open-pages`;
// After this long without an answer from the network, the stored build loads instead.
const networkTimeoutMs = 2000;

worker.addEventListener("install", (event) => {
  event.waitUntil(storeBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(worker.clients.claim().then(retireOtherBuilds));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const name = request.url.slice(root.length).replace(/[?#].*/, "") || "index.html";
  if (name.startsWith("assets-")) {
    event.respondWith(caches.match(root + name, { ignoreVary: true }).then((stored) => stored ?? fetch(request)));
  } else if (build.files.includes(name)) {
    event.respondWith(freshOrStored(request, name));
    event.waitUntil(deleteUnusedBuilds());
  }
});

/** Stores every file or none: after a failure, the previous worker and its build stay. */
async function storeBuild() {
  const downloads = await Promise.all(build.files.map(download));
  const cache = await caches.open(cacheName);
  await cache.delete(openPagesKey); // a rollback brings a retired build back
  await Promise.all(downloads.map(({ url, response }) => cache.put(url, response)));
}

/** @param {string} name */
async function download(name) {
  const url = root + name;
  // The page has just fetched most assets, and they never change: the HTTP cache's copy will do.
  const response = await fetch(url, { cache: name.startsWith("assets-") ? "default" : "no-cache" });
  if (!response.ok) throw new Error(`${url}: status ${response.status}`);
  // A browser keeps compiled code only with a response as it came.
  if (name.endsWith(".wasm")) return { url, response };
  const body = await response.blob();
  if (name === "index.html" && !(await body.text()).includes(build.assets)) {
    throw new Error(`${url} belongs to another build`);
  }
  // A new Response forgets any redirect, which a navigation would refuse, and Vary could only cause misses.
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  return { url, response: new Response(body, { headers }) };
}

/**
 * Asks the network first, so that one reload shows a new build, and so that another program on
 * the same local port is not hidden behind this one.
 * @param {Request} request
 * @param {string} name
 */
async function freshOrStored(request, name) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const tooSlow = new Promise((resolve) => setTimeout(resolve, networkTimeoutMs));
  const answer = await Promise.race([fresh.catch(() => undefined), tooSlow]);
  if (answer && answer.status < 500) return answer;
  return (await caches.match(root + name, { cacheName })) ?? fresh;
}

/** Notes which pages may still need the assets of the builds that this one replaces. */
async function retireOtherBuilds() {
  if (worker.registration.installing) return; // one of the other caches is that of a newer build
  const pages = await openPages();
  for (const name of await otherBuilds()) {
    const cache = await caches.open(name);
    if (!(await cache.match(openPagesKey))) await cache.put(openPagesKey, new Response(JSON.stringify(pages)));
  }
}

/** Deletes each replaced build once all the pages that were open when it was replaced have closed. */
async function deleteUnusedBuilds() {
  const pages = await openPages();
  for (const name of await otherBuilds()) {
    const entry = await caches.match(openPagesKey, { cacheName: name });
    /** @type {string[] | undefined} */
    const users = await entry?.json();
    if (users && !users.some((id) => pages.includes(id))) await caches.delete(name);
  }
}

async function otherBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
}

async function openPages() {
  return (await worker.clients.matchAll()).map((client) => client.id);
}
