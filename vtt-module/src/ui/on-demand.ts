// The elements that a player's built-in table loads only when one is first shown: the tools' tabs
// and the sheet's editor.
import "./exchange/import";
import "./sheet/editor";
import "./tools/clock/clock";
import "./tools/roster/roster";
import "./tools/turns/turns";
