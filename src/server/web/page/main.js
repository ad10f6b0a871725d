// Starts the players' page.

import { offerLanguages } from "./common/language.js";
import { offerThemes } from "./common/theme.js";
import { listenToControls } from "./play/controls.js";
import { Game } from "./play/game.js";

const game = new Game();
offerThemes();
offerLanguages(() => game.languageSwitched());
listenToControls(game);
addEventListener("resize", () => game.draw());
addEventListener("hashchange", () => game.followAddress());
// The workshop's links find this tab by its name.
window.name = "huset";
game.start();
