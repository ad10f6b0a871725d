// The check of the page's types finds each kind of fault, and names the field.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { DeclaredType } from "../types/compare.js";

const SAMPLE = fileURLToPath(new URL("../types/sample.js", import.meta.url));
const CHECK = fileURLToPath(new URL("../types/check.js", import.meta.url));
const room = new DeclaredType(SAMPLE, "Room");

const DOOR = { state: "open", rooms: [1, 2] };
const HALL = { name: "Hall", doors: [DOOR], people: { Bo: { age: 9 } }, answer: { ok: true } };
const KITCHEN = {
  name: "Kök",
  doors: [],
  people: { Bo: null, Eva: { age: null } },
  answer: { ok: false, code: "dark" },
  light: { lamp: true, colour: "gul" },
};

test("values that have the type, and use all of it, pass", () => {
  assert.deepEqual(room.faultsIn([HALL, KITCHEN]), []);
});

/** @type {[object, string][]} */
const SPOILT = [
  [{ smell: "bullar" }, "smell is not declared"],
  [{ doors: [DOOR, { ...DOOR, key: 1 }] }, "doors[].key is not declared"],
  [{ people: { Bo: { age: 9, hat: true } } }, "people.*.hat is not declared"],
  [{ answer: { ok: true, code: "fine" } }, "answer.code is not declared"],
  [{ doors: [{ rooms: [1, 2] }] }, "doors[].state is missing"],
  [{ answer: { ok: false } }, "answer.code is missing"],
  [{ name: 7 }, "name should be string, but is 7"],
  [{ name: null }, "name should be string, but is null"],
  [{ name: {} }, "name should be string, but is an object"],
  [{ light: { lamp: "on" } }, 'light.lamp should be boolean, but is "on"'],
  [{ people: { Bo: { age: "9" } } }, 'people.*.age should be number | null, but is "9"'],
  [
    { doors: [{ ...DOOR, state: "ajar" }] },
    'doors[].state should be "open" | "closed", but is "ajar"',
  ],
  [
    { doors: [{ ...DOOR, rooms: [1] }] },
    "doors[].rooms should be [number, number], but is a list of 1",
  ],
];
for (const [change, fault] of SPOILT) {
  test(fault, () => {
    assert.deepEqual(room.faultsIn([HALL, KITCHEN, { ...HALL, ...change }]), [fault]);
  });
}

test("a field that never comes is told of", () => {
  assert.deepEqual(room.faultsIn([{ ...HALL, light: { lamp: true } }]), [
    "answer.ok is declared, but never came",
    "answer.code is declared, but never came",
    "light.colour is declared, but never came",
  ]);
});

test("`any` lets nothing through", () => {
  const vague = new DeclaredType(SAMPLE, "Vague");
  assert.deepEqual(vague.faultsIn([{ inside: 1 }]), ["inside has no known type"]);
});

test("an empty recording fails", () => {
  const { status, stderr } = spawnSync(process.execPath, [CHECK, devNull], { encoding: "utf8" });
  assert.deepEqual({ status, stderr }, { status: 1, stderr: "nothing was recorded\n" });
});
