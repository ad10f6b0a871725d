// The reference on flags, which let a story move on.

/** @import { Section } from "./sections.js" */

/** @type {Section} */
export const STORY = {
  title: { sv: "När något har hänt", en: "When something has happened" },
  entries: [
    {
      clauses: ["sets", "after"],
      sv: {
        title: "Flaggor",
        about:
          "En flagga minns att något har hänt, och du hittar själv på dess namn. `sets` sätter flaggan, och en regel med `after` fungerar först när den är satt.",
        example: [
          "thing dator Klassrum CONSTANT",
          'action starta dator sets ström "Fläkten surrar."',
          'action hacka dator after ström "Du är inne!"',
        ],
      },
      en: {
        title: "Flags",
        about:
          "A flag remembers that something has happened, and you make up its name. `sets` sets the flag, and a rule with `after` works only once it is set.",
        example: [
          "thing computer Classroom CONSTANT",
          'action boot computer sets power "The fan whirs."',
          'action hack computer after power "You are in!"',
        ],
      },
    },
    {
      statements: ["after"],
      sv: {
        title: "Texter som ändras",
        about:
          "Skriv `after` och en flagga före `describe`, `text` eller `ending`. Den nya texten tar över när flaggan är satt.",
        example: [
          "thing blomma Klassrum CONSTANT",
          "describe blomma Den slokar.",
          'action vattna blomma sets vattnad "Klunk, klunk."',
          "after vattnad describe blomma Den ser pigg ut.",
        ],
      },
      en: {
        title: "Texts that change",
        about:
          "Put `after` and a flag before `describe`, `text` or `ending`. The new text takes over once the flag is set.",
        example: [
          "thing plant Classroom CONSTANT",
          "describe plant It is drooping.",
          'action water plant sets watered "Glug, glug."',
          "after watered describe plant It looks happy.",
        ],
      },
    },
    {
      statements: ["task"],
      sv: {
        title: "Uppdrag",
        about: "Ett uppdrag står i listan över mål, och bockas av när dess flagga sätts.",
        example: [
          "thing hamster Klassrum CONSTANT",
          'action mata hamster sets mätt "Den fyller kinderna."',
          'task mätt "Mata hamstern"',
        ],
      },
      en: {
        title: "Tasks",
        about: "A task is shown in the list of goals, and is ticked when its flag is set.",
        example: [
          "thing hamster Classroom CONSTANT",
          'action feed hamster sets fed "It stuffs its cheeks."',
          'task fed "Feed the hamster"',
        ],
      },
    },
    {
      clauses: ["wins"],
      sv: {
        title: "Vinna med en regel",
        about:
          "Den som gör det här vinner direkt. Ta bort raden med `goal` om det ska vara enda sättet.",
        example: [
          "thing gonggong Lärarrum CONSTANT",
          'action slå gonggong wins "Sommarlovet börjar!"',
        ],
      },
      en: {
        title: "Win by a rule",
        about:
          "Whoever does this wins at once. Remove the `goal` line if it is to be the only way.",
        example: ["thing gong Staffroom CONSTANT", 'action strike gong wins "The holidays begin!"'],
      },
    },
  ],
};
