// Starts the players' page.

import { offerLanguages } from "../common/language.js";
import { guardTaps } from "../common/taps.js";
import { offerThemes } from "../common/theme.js";
import { listenToControls } from "./controls.js";
import { Game } from "./game.js";

const game = new Game();
guardTaps(document.body);
offerThemes();
offerLanguages(() => game.languageSwitched());
listenToControls(game);
addEventListener("resize", () => game.draw());
addEventListener("hashchange", () => game.followAddress());
// The workshop's links find this tab by its name.
window.name = "huset";
game.start();
