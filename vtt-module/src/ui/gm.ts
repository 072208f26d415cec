// The elements that only a GM sees. A player's built-in table never loads them, so long as no file
// outside this list imports anything of theirs but types.
import "./forecast/forecast";
import "./gm-actions/apply-roll";
import "./gm-actions/markers";
import "./gm-actions/party-actions";
import "./gm-actions/quick-rolls";
import "./group/group-actions";
import "./notes/gm-notes";
import "./on-demand";
import "./sheet/gm-corner";
import "./tools/clock/advance";
import "./tools/clock/set-date";
import "./gm-actions/ask-roll";
import "./tools/roster/new-npcs";
import "./tools/seats/seats";
import "./tools/settings";
import "./tools/turns/entrants";
