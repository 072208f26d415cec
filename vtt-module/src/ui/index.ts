// The elements that every seat needs from the start. See also `on-demand.ts` and `gm.ts`.
import "./actions/actions";
import "./shell/panel";
import "./shell/status";
import "./shell/toasts";
import "./shell/link-prompt";
import "./questions/requests";
import "./fight/turn-bar";
