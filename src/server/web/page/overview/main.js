// Starts the teacher's overview. The code is kept only in memory, for coming back after a cut.

import { Connection } from "../common/connection.js";
import { byId } from "../common/dom.js";
import { offerLanguages, tr } from "../common/language.js";
import { unstyled } from "../common/styled-text.js";
import { offerThemes } from "../common/theme.js";
import { drawOverview } from "./report.js";

/** @import { Overview } from "../protocol/overview.js" */

const field = byId("teacher-code", HTMLInputElement);
const notice = byId("login-notice", HTMLElement);
const trouble = byId("trouble", HTMLElement);

let login = {};
/** @type {Overview | null} */
let overview = null;

const connection = new Connection({
  admitted() {
    show(true);
  },
  refused(reply) {
    show(false);
    notice.textContent = reply
      ? unstyled(reply.text)
      : tr("Servern svarar inte.", "The server does not answer.");
    field.focus();
  },
  event({ ui }) {
    overview = ui?.overview ?? overview;
    draw();
  },
  troubled() {
    trouble.textContent = connection.trouble;
  },
});

/** @param {boolean} admitted */
function show(admitted) {
  byId("login", HTMLElement).hidden = admitted;
  byId("overview", HTMLElement).hidden = !admitted;
  trouble.textContent = "";
}

function draw() {
  if (overview) drawOverview(overview);
}

byId("login-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  login = { ui: { teacher_code: field.value } };
  field.value = notice.textContent = "";
  connection.open(() => login);
});
offerThemes();
offerLanguages(draw);
field.focus();
