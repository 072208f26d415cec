import "./actions/actions";
import "./exchange";
import "./fields/form";
import "./shell/panel";
import "./shell/status";
import "./shell/toasts";
import "./tools";
