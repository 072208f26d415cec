import { current } from "../current";
import { hijacked } from "../tokens";

export function registerTokenGuard(): void {
  Hooks.on("createToken", (token, _options, user) => check(token, user));
  Hooks.on("updateToken", (token, changes, _options, user) => {
    if ("actorId" in changes) check(token, user);
  });
}

function check(token: TokenDocument.Implementation, userId: string): void {
  const [user, actor] = [game.users.get(userId), game.actors.get(token.actorId ?? "")];
  hijacked.delete(token);
  if (!user || !actor || actor.testUserPermission(user, "OWNER")) return;
  hijacked.set(token, actor.id);
  // What this tab remembers would be lost on a reload.
  if (current.session?.tokenSync.writing) void token.update({ actorId: null });
}
