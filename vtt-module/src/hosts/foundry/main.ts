import { PING_QUERY } from "./checks";
import { current } from "./current";
import { registerActor, registerRenaming } from "./documents/actor";
import { registerCombat } from "./documents/combat";
import { registerMessages } from "./documents/message";
import { registerTokenGuard } from "./documents/token";
import { registerRelayQuery } from "./peer-channel";
import { Session } from "./session";
import { linkChanged, registerSettings, storedLink, worldChanged } from "./settings";
import { registerHud } from "./views/hud";
import { NbFoundryPanel } from "./views/panel";
import { registerSetup } from "./views/setup";
import { registerSheet } from "./views/sheet";
import { registerTrackerNote } from "./views/tracker-note";
import { registerTrueNames } from "./views/true-name";
import { registerVisionQuery } from "./vision";
import "../../ui/everything";

const panel = new NbFoundryPanel();

function connect(): void {
  current.session?.close();
  current.session = new Session(storedLink());
  current.replaced.emit();
}

Hooks.once("init", () => {
  registerSettings();
  registerRelayQuery();
  registerVisionQuery();
  registerActor();
  registerRenaming();
  registerTokenGuard();
  registerCombat();
  registerMessages();
  registerSheet();
  registerHud();
  registerTrackerNote();
  registerTrueNames();
  registerSetup();
  CONFIG.queries[PING_QUERY] = async (_data, context) => {
    if (!context?.user) return "anonymous";
    return current.session?.seated ? "seated" : "waiting";
  };
});

Hooks.on("getSceneControlButtons", ({ tokens }) => {
  if (!tokens) return;
  tokens.tools.nocturne = {
    name: "nocturne",
    title: "NOCTURNE.Panel",
    icon: "fa-solid fa-moon",
    order: Object.keys(tokens.tools).length + 1,
    button: true,
    onChange: () => panel.toggle(),
  };
});

Hooks.once("ready", () => {
  connect();
  document.body.append(panel);
  linkChanged.listen(connect);
  worldChanged.listen(() => current.session?.play.changed.emit());
  // Those who are relayed through this tab can then turn to another at once.
  addEventListener("pagehide", () => current.session?.close());
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
});
