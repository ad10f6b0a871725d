// The reference on puzzles for several players.

/** @import { Section } from "./sections.js" */

/** @type {Section} */
export const TOGETHER = {
  title: { sv: "Flera spelare", en: "Several players" },
  entries: [
    {
      clauses: ["players"],
      sv: {
        title: "Hjälpas åt",
        about:
          "Så här många måste stå i rummet. Är ni färre i spelet räcker de som finns, så du kan prova ensam.",
        example: [
          "thing piano Klassrum CONSTANT",
          "noun piano ett",
          "thing nothäfte Klassrum MOVE",
          'action lyft piano players 2 reveals nothäfte "Hej och hå!"',
        ],
      },
      en: {
        title: "Lend a hand",
        about:
          "This many players must stand in the room. If fewer are playing, those are enough, so you can try it alone.",
        example: [
          "thing piano Classroom CONSTANT",
          "thing songbook Classroom MOVE",
          'action lift piano players 2 reveals songbook "Heave!"',
        ],
      },
    },
    {
      clauses: ["meanwhile"],
      sv: {
        title: "På två ställen samtidigt",
        about:
          "En annan spelare måste stå i det här rummet under tiden. Spelar du ensam räcker det att du har varit där.",
        example: [
          "thing rep Korridor CONSTANT",
          "noun rep ett",
          'action ryck rep meanwhile Klassrum opens Korridor Ö "Låset glider undan."',
        ],
      },
      en: {
        title: "In two places at once",
        about:
          "Another player must stand in this room meanwhile. If you play alone, it is enough to have been there.",
        example: [
          "thing rope Corridor CONSTANT",
          'action tug rope meanwhile Classroom opens Corridor E "The bolt slides back."',
        ],
      },
    },
  ],
};
