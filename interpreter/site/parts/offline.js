// The service worker: keeps the site for use without a network. A version is taken whole, or not at all.

const { folder, digests } = { /* version */ };
const { scope } = self.registration;
const SHELF = `rulewright ${scope} `; // other sites may share this origin

async function take() {
  const page = await fetch(scope, { cache: "reload" });
  const html = await page.text();
  if (!html.includes(`"${folder}/`)) throw new Error("the page is of another version");
  const files = await Promise.all(
    Object.entries(digests).map(async ([file, digest]) => {
      const integrity = `sha256-${digest}`;
      const response = await fetch(file, { integrity }).catch(() => fetch(file, { integrity, cache: "reload" }));
      return [file, response];
    }),
  );
  files.push(["manifest.json", await fetch("manifest.json", { cache: "reload" })]);
  files.push([scope, new Response(html, { headers: { "content-type": "text/html; charset=utf-8" } })]);
  const cache = await caches.open(SHELF + folder);
  try {
    await Promise.all(files.map(([file, response]) => cache.put(file, response)));
  } catch (error) {
    await caches.delete(SHELF + folder);
    throw error;
  }
  await self.skipWaiting();
}

const shelved = async () => (await caches.keys()).filter((key) => key.startsWith(SHELF));

/** The version before stays, for the tabs that still run it. */
async function tidy() {
  const older = (await shelved()).filter((key) => key !== SHELF + folder);
  await Promise.all(older.slice(0, -1).map((key) => caches.delete(key)));
  await self.clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  for (const cacheName of [SHELF + folder, ...(await shelved())]) {
    const kept = await caches.match(address, { cacheName, ignoreVary: true });
    if (kept) return kept;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(take()));
addEventListener("activate", (event) => event.waitUntil(tidy()));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event.request));
});
