import type { Line, RollCard } from "../../core/protocol/received";
import type { Session } from "./session";
import { assetPath, GENERATION, SYSTEM, worldKey } from "./system";
import { conditionIcon, showAppearance } from "./writer/appearance";
import { messageData } from "./writer/chat";

export interface Finding {
  readonly step: string;
  readonly outcome: "passed" | "failed" | "skipped";
  readonly detail: string;
}

type Result = Omit<Finding, "step">;
type Check = (session: Session) => Result | Promise<Result>;

export const PING_QUERY = `${SYSTEM}.ping` as const;
const PING_MS = 5000;

const passed = (detail = ""): Result => ({ outcome: "passed", detail });
const failed = (detail: string): Result => ({ outcome: "failed", detail });
const skipped = (detail: string): Result => ({ outcome: "skipped", detail });

const generation: Check = ({ client: { translator } }) => {
  const found = game.release.generation;
  return found === GENERATION
    ? passed()
    : failed(translator.t("foundry-check-other-generation", { found }));
};

const connection: Check = ({ client: { status, translator, table }, link, seated }) => {
  if (seated)
    return passed(
      translator.t(link ? "foundry-check-direct" : "foundry-check-relayed", {
        name: table?.table.name ?? "",
      }),
    );
  if (game.user.isGM && !link) return failed(translator.t("foundry-paste"));
  if (status.state === "online") return failed(translator.t("foundry-wrong-table"));
  return failed("reason" in status ? status.reason : translator.t(`ui-status-${status.state}`));
};

const version: Check = ({ client: { welcome, translator } }) => {
  const [bridge, system] = [welcome?.version ?? "", game.system.version];
  return bridge === system
    ? passed()
    : failed(translator.t("foundry-check-other-version", { bridge, system }));
};

const characters: Check = ({ client: { table, translator } }) => {
  const names = [...(table?.characters.values() ?? [])]
    .filter(({ mine }) => mine)
    .map(({ name }) => name);
  return names.length
    ? passed(names.join(", "))
    : failed(translator.t("foundry-check-no-character"));
};

const writer: Check = ({ client: { presence, translator }, tokenSync }) => {
  if (tokenSync.writing) return passed(translator.t("foundry-check-this-tab"));
  const queued = presence?.desk === worldKey() && !presence?.writer;
  return queued || !tokenSync.publicClient
    ? passed(translator.t("foundry-check-other-tab"))
    : failed(translator.t("foundry-check-no-writer"));
};

/** Checks that bars and statuses can be written, on a temporary actor. */
const tokens: Check = async ({ client }) => {
  const { translator, game: rules } = client;
  const actor = await Actor.implementation.create({
    name: translator.t("foundry-test"),
    type: "npc",
  });
  if (!actor || !rules) return failed(translator.t("foundry-check-unexpected"));
  try {
    const bars = [{ id: "test", label: "", colour: "", value: 3, maximum: 7 }];
    const marks = rules.conditions
      .slice(0, 1)
      .map(({ id, icon, label }) => ({ id, icon, label: translator.translate(label) }));
    await showAppearance(
      actor,
      { name: "", portrait: null, bars, marks, down: false, current: false },
      client,
    );
    const bar = (await actor.getTokenDocument({ actorLink: true })).getBarAttribute("bar1");
    const drawn = bar?.value === 3 && actor.statuses.size === marks.length;
    return drawn ? passed() : failed(translator.t("foundry-check-unexpected"));
  } finally {
    await actor.delete();
  }
};

const icons: Check = async ({ client: { game: rules, translator } }) => {
  const conditions = rules?.conditions.map(({ id }) => conditionIcon(rules.id, id)) ?? [];
  const replies = await Promise.all(
    [assetPath("icons/down.svg"), ...conditions].map((path) => fetch(path)),
  );
  return replies.every(({ ok }) => ok) ? passed() : failed(translator.t("foundry-check-reinstall"));
};

/** Checks that a chat card can be drawn. The message is never sent. */
const chat: Check = async ({ client }) => {
  const title = { key: "foundry-test" };
  const lines: Line[] = [
    { id: "test", label: title, reveals: "nobody", dice: [{ sides: 20, face: 13 }] },
  ];
  const card = { id: "test", at: 0, subject: "roll", title, lines } as RollCard;
  const data = messageData(client, card);
  const message = new ChatMessage.implementation({ ...data, author: game.user.id });
  const drawn = (await message.renderHTML()).querySelector("nb-foundry-card");
  return drawn && message.rolls[0]?.total === 13
    ? passed()
    : failed(client.translator.t("foundry-check-unexpected"));
};

const players: Check = async ({ client: { translator } }) => {
  const present = game.users.filter(({ active, isGM }) => active && !isGM);
  if (!present.length) return skipped(translator.t("foundry-check-no-player"));
  const troubles = await Promise.all(
    present.map(async (user) => {
      const reply = await user.query(PING_QUERY, {}, { timeout: PING_MS }).catch(() => null);
      const trouble = user.hasPermission("QUERY_USER") ? (reply ?? "silent") : "forbidden";
      return trouble === "seated"
        ? []
        : translator.t(`foundry-check-player-${trouble}`, { name: user.name });
    }),
  );
  const said = troubles.flat();
  return said.length ? failed(said.join(" ")) : passed(present.map(({ name }) => name).join(", "));
};

/** Tries each thing that play rests on, in the order in which they depend on one another. */
export async function* runChecks(session: Session): AsyncGenerator<Finding> {
  const seated: Record<string, Check> = game.user.isGM
    ? { version, writer, tokens, icons, chat, players }
    : { version, characters };
  for (const [step, check] of Object.entries({ generation, connection, ...seated })) {
    try {
      const waiting = step in seated && !session.seated;
      yield { step, ...(waiting ? skipped("") : await check(session)) };
    } catch (error) {
      yield { step, ...failed(String(error)) };
    }
  }
}
