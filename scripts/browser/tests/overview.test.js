// The overview on the projector.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab } from "./support/browser.js";
import { inspect } from "./support/inspect.js";
import { TEACHER_CODE, serve } from "./support/server.js";

test("the overview is behind the teacher's code, and follows the class", async (t) => {
  const server = await serve(t, "exempel");
  const projector = await Tab.open(t, server, { path: "/overview" });
  await projector.answer("Lärarens kod", "gissning");
  await projector.sees("#login-notice", /\S/);
  await projector.answer("Lärarens kod", TEACHER_CODE);
  await projector.sees("#facts", "0 elever");
  await (await server.terminal("Bo")).types("lag Röd", "gå N");
  await projector.sees(".team", /Röd.*2 av 6.*Bo.*Sovrum/);
  assert(!(await projector.page.content()).includes(TEACHER_CODE));
  assert.equal(await projector.page.locator("#teacher-code").inputValue(), "");
});

test("the overview", async (t) => {
  const server = await serve(t, "huset", "exempel");
  const teams = {
    Ugglorna: ["Alva", "Bo", "Cissi", "Dawit"],
    Rävarna: ["Elsa", "Farid", "Greta"],
    "Älgarna exempel": ["Hugo", "Ines", "Jonas"],
  };
  const errands = [["gå N", "gå Ö"], ["gå V", "gå N"], ["lobby"], Array(5).fill("gå bortåt")];
  for (const [team, names] of Object.entries(teams)) {
    for (const [index, name] of names.entries()) {
      await (await server.terminal(name)).types(`lag ${team}`, ...(errands[index] ?? []));
    }
  }
  const projector = await Tab.open(t, server, { path: "/overview" });
  await inspect(projector, "overview-login");
  await projector.answer("Lärarens kod", TEACHER_CODE);
  await projector.sees(".badge", "kör fast");
  await inspect(projector, "overview");
});
