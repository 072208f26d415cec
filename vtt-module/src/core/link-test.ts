import { fetchHealth, socketUrl } from "./transport";

/** What a player would meet at an address. Each has a message, `link-test-<diagnosis>`. */
export type Diagnosis =
  "ok" | "mixed-content" | "unreachable" | "not-a-bridge" | "another-bridge" | "no-websocket";

export interface LinkTest {
  readonly address: string;
  /** What this bridge's `/health` says of itself. */
  readonly instance: string;
}

const PATIENCE_MS = 8000;

/** Takes a player's first steps towards an address. It sends no secret, since whatever answers
 * there may be anyone's. */
export async function diagnose({ address, instance }: LinkTest): Promise<Diagnosis> {
  if (location.protocol === "https:" && address.startsWith("http:")) return "mixed-content";
  const health = await fetchHealth(address, AbortSignal.timeout(PATIENCE_MS)).catch(() => null);
  if (!health) return (await answers(address)) ? "not-a-bridge" : "unreachable";
  if (health.instance !== instance) return "another-bridge";
  // ngrok lets a websocket through only after its warning page, which players pass and this test cannot.
  return health.ngrok || (await opensWebSocket(address)) ? "ok" : "no-websocket";
}

/** Whether anything answers, such as a tunnel's error page, which another origin cannot read. */
function answers(address: string): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(new URL("health", address), { mode: "no-cors", cache: "no-store", signal }).then(
    () => true,
    () => false,
  );
}

async function opensWebSocket(address: string): Promise<boolean> {
  const socket = new WebSocket(socketUrl(address));
  const opened = await new Promise<boolean>((resolve) => {
    socket.onopen = () => resolve(true);
    socket.onclose = AbortSignal.timeout(PATIENCE_MS).onabort = () => resolve(false);
  });
  socket.close();
  return opened;
}
