// The service worker that shows a returning player the away page, where they would otherwise get
// a tunnel's error or the browser's. It keeps no copy of the table's page or of any data.
import AWAY_PAGE from "./away.html";

/** A service worker's event. TypeScript has it only in a library that conflicts with the DOM's. */
interface FetchEvent extends Event {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

const TABLE_PATH = new URL("../..", location.href).pathname;
const LANGUAGE = location.search === "?language=en" ? "en" : "fr";

// A worker in another language, or of a newer version, takes over at once.
addEventListener("install", () => (self as unknown as { skipWaiting(): void }).skipWaiting());

addEventListener("fetch", (event) => {
  const { request } = event as FetchEvent;
  if (request.mode === "navigate" && new URL(request.url).pathname === TABLE_PATH)
    (event as FetchEvent).respondWith(pageOrAway(request));
});

/** The table's page, or the away page if the bridge is gone: ngrok then answers 404, and a proxy 502
 * or so. A warning page or a request for a password must be seen, and passes. */
async function pageOrAway(request: Request): Promise<Response> {
  const response = await fetch(request).catch(() => null);
  if (response && response.status !== 404 && response.status < 500) return response;
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  return new Response(AWAY_PAGE.replace('<html lang="fr">', `<html lang="${LANGUAGE}">`), {
    headers,
  });
}
