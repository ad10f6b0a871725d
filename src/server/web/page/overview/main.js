// Starts the overview for the projector.
//
// The teacher's code is kept only in memory, for coming back after a cut or a restart. For a reload
// the tab keeps a pass: a random secret that opens the overview and nothing else.

import { Connection } from "../common/connection.js";
import { byId, redraw } from "../common/dom.js";
import { offerLanguages, tr } from "../common/language.js";
import { tabMemory } from "../common/storage.js";
import { unstyled } from "../common/styled-text.js";
import { offerThemes } from "../common/theme.js";
import { drawOverview } from "./screen.js";

const PASS = "overview-pass";

const field = byId("teacher-code", HTMLInputElement);
const notice = byId("login-notice", HTMLElement);
const trouble = byId("trouble", HTMLElement);

/** What was typed. It is empty after a reload. */
let code = "";

const connection = new Connection({
  admitted() {
    show(true);
    const pass = tabMemory.get(PASS) ?? newPass();
    connection.send({ ui: { order: { verb: "keep_pass", pass } } }).then((reply) => {
      if (reply) tabMemory.set(PASS, pass);
    });
  },
  refused(reply) {
    show(false);
    draw();
    tabMemory.set(PASS, null);
    if (!reply) notice.textContent = tr("Servern svarar inte.", "The server does not answer.");
    else notice.textContent = code ? unstyled(reply.text) : whyPassFailed();
    code = "";
    field.focus();
  },
  event: draw,
  troubled() {
    show(true);
    draw();
  },
});

function login() {
  return { ui: { teacher_code: code || tabMemory.get(PASS) } };
}

function newPass() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function whyPassFailed() {
  return tr(
    "Servern har startats om. Skriv koden igen.",
    "The server has been restarted. Type the code again.",
  );
}

/** @param {boolean} admitted */
function show(admitted) {
  byId("login", HTMLElement).hidden = admitted;
  byId("overview", HTMLElement).hidden = !admitted;
}

function draw() {
  redraw(trouble, connection.trouble || null);
  drawOverview(connection.ui);
}

byId("login-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  code = field.value;
  field.value = notice.textContent = "";
  connection.open(login);
});
addEventListener("resize", draw);
offerThemes();
offerLanguages(() => {
  // It may be the server's words, in the other language.
  notice.textContent = "";
  draw();
});

const hasPass = tabMemory.get(PASS) !== null;
show(hasPass);
if (hasPass) connection.open(login, true);
else field.focus();
