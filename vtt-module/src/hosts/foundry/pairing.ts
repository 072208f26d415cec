import { Client } from "../../core/client";
import { type Link, parseLink } from "../../core/link";
import { Refusal } from "../../core/refusal";
import { WebSocketTransport } from "../../core/transport";
import { language, setWorldTable, storeLink, worldTable } from "./settings";
import { worldKey } from "./system";

export const OTHER_TABLE = "foundry-other-table";

/** Tries a pasted link, and keeps it if it is a GM's. Rejects with a `Refusal`; with `OTHER_TABLE`
 * if this world plays another table, unless it is `switching`. */
export async function pair(link: Link, { switching = false } = {}): Promise<void> {
  const client = new Client(new WebSocketTransport(link), language());
  const refuse = (key: string, name = "") => new Refusal(key, client.translator.t(key, { name }));
  try {
    await connected(client);
    const table = client.table?.table;
    if (!client.isGm) throw refuse("foundry-player-link");
    if (!table) throw refuse("foundry-lobby-link");
    if (worldTable() && worldTable() !== table.id && !switching)
      throw refuse(OTHER_TABLE, table.name);
    const lasting = client.welcome?.role === "owner" ? await gmLink(client, link) : link;
    await setWorldTable(table.id);
    await storeLink(lasting);
  } finally {
    client.close();
  }
}

function connected(client: Client): Promise<void> {
  return new Promise((resolve, reject) => {
    client.changed.listen(() => {
      const { status } = client;
      if (status.state === "online") resolve();
      else if ("reason" in status) reject(new Refusal(status.code, status.reason));
    });
  });
}

/** Issues a GM's link to keep: the owner's expires with each start, and opens every table. */
async function gmLink(client: Client, { address }: Link): Promise<Link> {
  const seat = { type: "add_seat", name: "Foundry VTT", role: "gm", key: worldKey() } as const;
  const { created } = await client.request(seat);
  const { link } = await client.request({ type: "invite", seat: created?.[0] ?? "" });
  const issued = parseLink(link ?? "");
  if (!issued) throw new Refusal("connection-dropped", client.translator.t("connection-dropped"));
  return { ...issued, address };
}
