// The elements that only a GM sees. A player's built-in table never loads them, so long as no file
// outside this list imports anything of theirs but types.
import "./actions/group-actions";
import "./actions/harm";
import "./actions/party-actions";
import "./actions/quick-rolls";
import "./clock/advance";
import "./clock/clock";
import "./clock/set-date";
import "./documents/editor";
import "./documents/gm-row";
import "./fight/entrants";
import "./fight/forecast";
import "./on-demand";
import "./questions/ask-roll";
import "./roster/copy-templates";
import "./roster/new-npcs";
import "./seats/seats";
import "./settings/settings";
import "./sheet/gm-corner";
import "./sheet/markers";
