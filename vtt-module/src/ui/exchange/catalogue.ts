import { addCatalogue } from "../../core/translator";
import en from "./locales/en.ftl";
import fr from "./locales/fr.ftl";

addCatalogue({ fr, en });
