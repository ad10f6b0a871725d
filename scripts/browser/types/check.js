// Checks a recording of what the page has received against the page's types.
//
// Usage: node types/check.js RECORDING

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { DeclaredType } from "./compare.js";

const [recording] = process.argv.slice(2);
assert(recording, "Name the file that RECORDING named when the tests ran.");
const lines = readFileSync(recording, "utf8").split("\n").filter(Boolean);
const type = new DeclaredType(fileURLToPath(new URL("received.js", import.meta.url)), "Received");
const faults = type.faultsIn(lines.map((line) => JSON.parse(line)));

for (const fault of faults) console.error(fault);
console.log(`${lines.length} messages were compared with the types. Faults: ${faults.length}`);
if (faults.length > 0) process.exitCode = 1;
