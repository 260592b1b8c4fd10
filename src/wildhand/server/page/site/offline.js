// The service worker, which keeps one whole release for use offline. It stands beside index.html, and the site's
// builder writes `RELEASE` above it. All other files are in a folder named after the release, so two never mix.

const own = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other sites on the same host share the caches. */
const PREFIX = `wildhand ${own.registration.scope} `;
const CACHE = PREFIX + RELEASE.name;

/** If one file is missing or differs, nothing is kept, and the release before this one goes on. */
async function install() {
  const requests = Object.entries(RELEASE.digests).map(([path, integrity]) => new Request(path, { integrity }));
  const isNew = !(await caches.has(CACHE));
  try {
    await (await caches.open(CACHE)).addAll(requests);
  } catch (error) {
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
  await own.skipWaiting();
}

/** One earlier release stays, for a page that is still open. Caches are listed from the oldest. */
async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.slice(0, -1).map((name) => caches.delete(name)));
  await own.clients.claim();
}

/** @type {(request: Request) => Promise<Response>} */
async function respond(request) {
  const isPage = [own.registration.scope, `${own.registration.scope}index.html`].includes(request.url.split(/[?#]/)[0]);
  if (isPage && (await caches.has(CACHE)))
    return new Response(RELEASE.page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

own.addEventListener("install", (event) => event.waitUntil(install()));
own.addEventListener("activate", (event) => event.waitUntil(activate()));
own.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
