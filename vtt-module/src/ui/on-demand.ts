// The elements that a player's built-in table loads only when one is first shown: the tools' tabs,
// the sheet's editor, the dialogs, and the log's box and search.
import en from "catalogue:en-later";
import fr from "catalogue:fr-later";
import { addCatalogue } from "../core/translator";
import "./actions/give";
import "./actions/dice-prompt";
import "./documents/documents";
import "./documents/glance";
import "./documents/viewer";
import "./exchange/import";
import "./exchange/log-export";
import "./exchange/sheet-export";
import "./help/help";
import "./log/composer";
import "./log/search";
import "./sheet/editor";
import "./sheet/portrait-picker";
import "./roster/roster";
import "./fight/turns";

addCatalogue({ fr, en });
