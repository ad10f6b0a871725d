// The reference on what else a thing can be.

/** @import { Section } from "./sections.js" */

/** @type {Section} */
export const THINGS = {
  title: { sv: "Gömställen, ljus och mat", en: "Hiding places, light and food" },
  entries: [
    {
      statements: ["container", "inside"],
      sv: {
        title: "Lådor och väskor",
        about:
          "`container` gör att en sak kan öppnas och ha saker i sig. `inside` lägger något i den.",
        example: [
          "thing väska Korridor MOVE",
          "thing linjal Korridor MOVE",
          "container väska closed",
          "inside linjal väska",
        ],
      },
      en: {
        title: "Boxes and bags",
        about:
          "`container` lets a thing be opened and hold other things. `inside` puts something in it.",
        example: [
          "thing bag Corridor MOVE",
          "thing ruler Corridor MOVE",
          "container bag closed",
          "inside ruler bag",
        ],
      },
    },
    {
      statements: ["hidden"],
      sv: {
        title: "Gömda saker",
        about:
          "Saken hittas när man undersöker gömstället. Skriver du inget gömställe får man undersöka rummet.",
        example: ["thing matta Korridor CONSTANT", "thing tia Korridor MOVE", "hidden tia matta"],
      },
      en: {
        title: "Hidden things",
        about:
          "The thing is found by examining its hiding place. If you name no place, it is found by examining the room.",
        example: ["thing mat Corridor CONSTANT", "thing coin Corridor MOVE", "hidden coin mat"],
      },
    },
    {
      statements: ["dark", "lamp"],
      sv: {
        title: "Mörker och lampor",
        about:
          "I ett rum som är `dark` ser man bara dörrarna, tills man tänder en sak som är `lamp`.",
        example: [
          "room Källare",
          "door ner-upp open Korridor Källare",
          "dark Källare",
          "thing ficklampa Klassrum MOVE",
          "lamp ficklampa",
        ],
      },
      en: {
        title: "Darkness and lamps",
        about: "In a `dark` room you see only the doors, until you light a thing that is a `lamp`.",
        example: [
          "room Cellar",
          "door down-up open Corridor Cellar",
          "dark Cellar",
          "thing torch Classroom MOVE",
          "lamp torch",
        ],
      },
    },
    {
      statements: ["food", "drink"],
      sv: {
        title: "Mat och dryck",
        about: "`food` går att äta och `drink` går att dricka.",
        example: [
          "thing bulle Lärarrum MOVE",
          "food bulle",
          "thing saft Lärarrum MOVE",
          "drink saft",
        ],
      },
      en: {
        title: "Food and drink",
        about: "`food` can be eaten, and `drink` can be drunk.",
        example: [
          "thing bun Staffroom MOVE",
          "food bun",
          "thing smoothie Staffroom MOVE",
          "drink smoothie",
        ],
      },
    },
  ],
};
