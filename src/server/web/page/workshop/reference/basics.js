// The reference on the few statements that every world has.

/** @import { Section } from "./sections.js" */

/** @type {Section} */
export const BASICS = {
  title: { sv: "Grunderna", en: "The basics" },
  entries: [
    {
      statements: ["room", "door"],
      sv: {
        title: "Rum och dörrar",
        about:
          "`room` gör ett rum och `door` en dörr mellan två rum. `V-Ö` är vägen dit och vägen tillbaka, och dörren är `open` (öppen), `closed` (stängd) eller `locked` (låst).",
        example: ["room Matsal", "door V-Ö open Korridor Matsal"],
      },
      en: {
        title: "Rooms and doors",
        about:
          "`room` makes a room, and `door` a door between two rooms. `W-E` is the way there and the way back, and the door is `open`, `closed` or `locked`.",
        example: ["room Canteen", "door W-E open Corridor Canteen"],
      },
    },
    {
      statements: ["thing"],
      sv: {
        title: "Saker",
        about:
          "Skriv vad saken heter och var den finns. `MOVE` går att bära med sig, och `CONSTANT` står kvar.",
        example: ["thing penna Klassrum MOVE", "thing soffa Lärarrum CONSTANT"],
      },
      en: {
        title: "Things",
        about:
          "Write what the thing is called and where it is. `MOVE` can be carried, and `CONSTANT` stays put.",
        example: ["thing pencil Classroom MOVE", "thing sofa Staffroom CONSTANT"],
      },
    },
    {
      statements: ["thing"],
      sv: {
        title: "Saker som går att använda",
        about:
          "Efter `USE` står vad man kan göra med saken. `lås_upp` öppnar vanliga lås, och `hugg` slår sönder dörrar.",
        example: ["thing yxa Lärarrum USE hugg"],
      },
      en: {
        title: "Things that can be used",
        about:
          "After `USE` comes what the thing can do. `unlock` fits any plain lock, and `chop` breaks doors open.",
        example: ["thing axe Staffroom USE chop"],
      },
    },
    {
      statements: ["describe"],
      sv: {
        title: "Beskrivningar",
        about:
          "Ett rums beskrivning visas när man kommer in, och en saks när man undersöker den. Skriv en rad till om du vill fortsätta texten.",
        example: [
          "thing jordglob Klassrum CONSTANT",
          "describe jordglob Någon har ritat dit en ö.",
        ],
      },
      en: {
        title: "Descriptions",
        about:
          "A room's description is shown when you walk in, and a thing's when you examine it. Write another line to go on with the text.",
        example: [
          "thing globe Classroom CONSTANT",
          "describe globe Someone has drawn an extra island.",
        ],
      },
    },
    {
      statements: ["start"],
      standsOnce: true,
      sv: {
        title: "Starten",
        about: "Rummet där alla börjar. Det finns bara en start, så ändra raden som du redan har.",
        example: ["start Korridor"],
      },
      en: {
        title: "The start",
        about:
          "The room where everyone begins. There is only one start, so change the line that you already have.",
        example: ["start Corridor"],
      },
    },
    {
      statements: ["goal"],
      standsOnce: true,
      sv: {
        title: "Målet",
        about:
          "Man vinner genom att stå i det här rummet med de här sakerna. Det finns bara ett mål, så ändra raden som du redan har.",
        example: ["goal Korridor mobil"],
      },
      en: {
        title: "The goal",
        about:
          "You win by standing in this room with these things. There is only one goal, so change the line that you already have.",
        example: ["goal Corridor phone"],
      },
    },
    {
      sv: {
        title: "Kommentarer och långa namn",
        about:
          "Allt efter `//` är anteckningar som spelet hoppar över. I ett namn skriver du `_` i stället för mellanslag.",
        example: ["thing röd_mössa Korridor MOVE // vems är den?"],
      },
      en: {
        title: "Comments and long names",
        about:
          "Everything after `//` is a note that the game skips. In a name, write `_` for a space.",
        example: ["thing red_hat Corridor MOVE // whose is it?"],
      },
    },
  ],
};
