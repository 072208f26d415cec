// The service worker that stores a player's page, and serves it while the bridge is away. It holds
// the page's files alone: what the seat saw is in `offline-copy.ts`.
import { SKIP_WARNING } from "../../../core/transport";

/** Set by the build: a name that changes with any of the files, and their paths from the page. */
declare const RELEASE: string;
declare const FILES: readonly string[];

/** A service worker's types. TypeScript has them only in a library that conflicts with the DOM's. */
interface WorkerEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}
const worker = self as unknown as {
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const PAGE = new URL("../..", location.href).href;
const URLS = FILES.map((path) => new URL(path, PAGE).href);
/** It holds the address, since bridges behind one proxy share their caches. */
const CACHES = `nocturne.page:${PAGE}:`;
const CACHE = CACHES + RELEASE;
const PATIENCE_MS = 5000;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.url.split(/[?#]/)[0] === PAGE) {
    event.respondWith(page(request));
  } else if (URLS.includes(request.url)) {
    event.respondWith(stored(request.url).then((file) => file ?? fetch(request)));
  }
});

/** Stores every file or none. If one fails, the release before stays. */
async function install(): Promise<void> {
  const files = await Promise.all([PAGE, ...URLS].map(download));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([url, file]) => cache.put(url, file)));
  await worker.skipWaiting();
}

/** A tunnel's warning or a proxy's sign-in page may answer in any file's place, with a 200. */
async function download(url: string): Promise<[string, Response]> {
  const response = await fetch(url, { headers: SKIP_WARNING });
  const text = await response.clone().text();
  const isHtml = response.headers.get("Content-Type")?.includes("html");
  const genuine =
    url === PAGE ? FILES.some((path) => /main-/.test(path) && text.includes(path)) : !isHtml;
  if (!response.ok || !genuine) throw new Error(`Something else answers for ${url}`);
  return [url, response];
}

async function activate(): Promise<void> {
  const old = (await caches.keys()).filter((name) => name.startsWith(CACHES) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The bridge's page, or the stored one if the bridge is out of reach: ngrok then answers 404, or 403
 * past its quota, and a proxy 502 or so. A warning page or a request for a password must be seen. */
async function page(request: Request): Promise<Response> {
  const live = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([live.catch(() => null), late]);
  const { status = 500, headers } = response ?? {};
  const away =
    status === 404 || status >= 500 || (status >= 400 && headers?.has("ngrok-error-code"));
  return (away && (await stored(PAGE))) || live;
}

function stored(url: string): Promise<Response | undefined> {
  return caches.match(url, { cacheName: CACHE, ignoreVary: true });
}
