import type { Play } from "../state/play";

let asked = false;

/** Loads the elements that `on-demand.ts` lists. A browser may never retry a script that failed to
 * load, so offline this does nothing, unless a service worker has the script: call it at each
 * rendering that needs them. */
export function loadOnDemand({ client, toasts }: Play): void {
  if (asked || (client.status.state !== "online" && !navigator.serviceWorker?.controller)) return;
  asked = true;
  import("../on-demand").catch(() => toasts.error(client.translator.t("ui-reload")));
}
