// The reference on verbs of one's own, and their clauses.

/** @import { Section } from "./sections.js" */

/** @type {Section} */
export const RULES = {
  title: { sv: "Egna verb", en: "Verbs of your own" },
  entries: [
    {
      statements: ["action"],
      sv: {
        title: "Ett eget verb",
        about:
          "En `action` är en regel: ett verb, en sak och texten som visas. Skriv `/` mellan verb som betyder samma sak.",
        example: ["thing gitarr Klassrum MOVE", 'action stäm/knäpp gitarr "Det låter nästan bra."'],
      },
      en: {
        title: "A verb of your own",
        about:
          "An `action` is a rule: a verb, a thing and the text to show. Put `/` between verbs that mean the same.",
        example: [
          "thing guitar Classroom MOVE",
          'action tune/strum guitar "It sounds almost right."',
        ],
      },
    },
    {
      clauses: ["on", "in"],
      sv: {
        title: "På vad, och var?",
        about:
          "Villkor skriver du före texten. `on` säger vad man gör det på, och `in` i vilket rum det fungerar.",
        example: [
          "thing svamp Korridor MOVE",
          "thing tavla Klassrum CONSTANT",
          'action sudda svamp on tavla "Läxan är borta."',
          'action krama svamp in Klassrum "Det blir en pöl."',
        ],
      },
      en: {
        title: "On what, and where?",
        about:
          "Conditions go before the text. `on` says what it is done to, and `in` which room it works in.",
        example: [
          "thing sponge Corridor MOVE",
          "thing board Classroom CONSTANT",
          'action wipe sponge on board "The homework is gone."',
          'action squeeze sponge in Classroom "It makes a puddle."',
        ],
      },
    },
    {
      clauses: ["needs", "consumes", "reveals"],
      sv: {
        title: "Behöva, förbruka, få fram",
        about:
          "`needs` är saker som man också måste ha, och `consumes` gör slut på dem. `reveals` tar fram en sak som var gömd tills nu.",
        example: [
          "thing automat Korridor CONSTANT",
          "thing pollett Klassrum MOVE",
          "thing läsk Korridor MOVE",
          'action starta automat needs pollett consumes pollett reveals läsk "Klonk!"',
        ],
      },
      en: {
        title: "Need, use up, reveal",
        about:
          "`needs` lists things that you must also hold, and `consumes` uses them up. `reveals` brings out a thing that was hidden until now.",
        example: [
          "thing machine Corridor CONSTANT",
          "thing token Classroom MOVE",
          "thing can Corridor MOVE",
          'action kick machine needs token consumes token reveals can "Clunk!"',
        ],
      },
    },
    {
      clauses: ["opens"],
      sv: {
        title: "Öppna något",
        about: "`opens` öppnar en dörr eller en låda, vilket lås den än har.",
        example: [
          "thing knapp Klassrum CONSTANT",
          'action tryck knapp opens Korridor Ö "Det klickar till."',
        ],
      },
      en: {
        title: "Open something",
        about: "`opens` opens a door or a container, whatever its lock.",
        example: [
          "thing button Classroom CONSTANT",
          'action press button opens Corridor E "Something clicks."',
        ],
      },
    },
    {
      clauses: ["moves"],
      sv: {
        title: "Flytta spelaren",
        about: "`moves` tar spelaren till ett annat rum, som en hemlig gång.",
        example: [
          "thing bokhylla Lärarrum CONSTANT",
          'action knuffa bokhylla moves Klassrum "En lönngång!"',
        ],
      },
      en: {
        title: "Move the player",
        about: "`moves` takes the player to another room, like a secret passage.",
        example: [
          "thing bookcase Staffroom CONSTANT",
          'action push bookcase moves Classroom "A secret passage!"',
        ],
      },
    },
    {
      clauses: ["lights"],
      sv: {
        title: "Tända i ett rum",
        about: "`lights` gör ett mörkt rum ljust för resten av spelet.",
        example: [
          "room Aula",
          "door N-S open Klassrum Aula",
          "dark Aula",
          "thing vev Klassrum CONSTANT",
          'action snurra vev lights Aula "Ridån går upp."',
        ],
      },
      en: {
        title: "Light up a room",
        about: "`lights` makes a dark room light for the rest of the game.",
        example: [
          "room Hall",
          "door N-S open Classroom Hall",
          "dark Hall",
          "thing crank Classroom CONSTANT",
          'action turn crank lights Hall "The curtains part."',
        ],
      },
    },
  ],
};
