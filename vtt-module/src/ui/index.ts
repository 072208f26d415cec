// The elements that every seat needs. Those that only a GM sees are in `gm.ts`.
import "./actions/actions";
import "./exchange/import";
import "./exchange/log-export";
import "./exchange/sheet-export";
import "./fields/form";
import "./shell/panel";
import "./shell/status";
import "./shell/toasts";
import "./tools/clock/clock";
import "./tools/link-prompt";
import "./tools/rolls/requests";
import "./tools/roster/roster";
import "./tools/turns/turn-bar";
import "./tools/turns/turns";
