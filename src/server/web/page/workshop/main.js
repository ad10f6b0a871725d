// Starts the workshop.

import { offerLanguages } from "../common/language.js";
import { offerThemes } from "../common/theme.js";
import { Workshop } from "./workshop.js";

offerThemes();
// First, since the workshop begins to draw as soon as it exists.
offerLanguages(() => workshop.languageSwitched());
const workshop = new Workshop();
workshop.start();
