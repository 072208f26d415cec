// Every element and both languages, for a tabletop that loads the module as one file.
import en from "catalogue:en";
import fr from "catalogue:fr";
import { addCatalogue } from "../core/translator";
import "./gm";
import "./index";

addCatalogue({ fr, en });
