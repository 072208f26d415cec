// The elements that a player's built-in table loads only when one is first shown: the tools' tabs,
// the sheet's editor and the log's search.
import en from "catalogue:en-later";
import fr from "catalogue:fr-later";
import { addCatalogue } from "../core/translator";
import "./actions/give";
import "./documents/documents";
import "./documents/glance";
import "./documents/viewer";
import "./exchange/import";
import "./log/search";
import "./sheet/editor";
import "./sheet/portrait-picker";
import "./roster/roster";
import "./fight/turns";

addCatalogue({ fr, en });
