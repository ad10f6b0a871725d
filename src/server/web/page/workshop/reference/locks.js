// The reference on locks, and ways that are shut.

/** @import { Section } from "./sections.js" */

/** @type {Section} */
export const LOCKS = {
  title: { sv: "Lås", en: "Locks" },
  entries: [
    {
      statements: ["key"],
      sv: {
        title: "En egen nyckel",
        about:
          "Bara den här saken passar i låset. En dörr pekar du ut med rum och riktning, och en låda med sitt namn.",
        example: [
          "room Förråd",
          "door V-Ö locked Klassrum Förråd",
          "thing guldnyckel Lärarrum MOVE",
          "key guldnyckel Klassrum V",
        ],
      },
      en: {
        title: "A key of its own",
        about:
          "Only this thing fits the lock. Name a door by its room and direction, and a container by its name.",
        example: [
          "room Storeroom",
          "door W-E locked Classroom Storeroom",
          "thing gold_key Staffroom MOVE",
          "key gold_key Classroom W",
        ],
      },
    },
    {
      statements: ["code"],
      sv: {
        title: "Kodlås",
        about: "Låset öppnas med `ange` och rätt kod. Glöm inte att lägga en ledtråd någonstans!",
        example: [
          "thing skrin Lärarrum CONSTANT",
          "describe skrin På locket står det 1523.",
          "container skrin",
          "code skrin 1523",
        ],
      },
      en: {
        title: "Code locks",
        about:
          "The lock opens for whoever enters the right code. Remember to leave a clue somewhere!",
        example: [
          "thing safe Staffroom CONSTANT",
          "describe safe Someone has scratched 1066 on it.",
          "container safe",
          "code safe 1066",
        ],
      },
    },
    {
      statements: ["bolted"],
      sv: {
        title: "Lås utan nyckelhål",
        about: "Ingen nyckel hjälper här. Dörren öppnas av en regel med `opens`.",
        example: [
          "room Vind",
          "door upp-ner locked Korridor Vind",
          "bolted Korridor upp",
          "thing spak Klassrum CONSTANT",
          'action dra spak opens Korridor upp "Det knakar i taket."',
        ],
      },
      en: {
        title: "Locks with no keyhole",
        about: "No key helps here. The door is opened by a rule with `opens`.",
        example: [
          "room Attic",
          "door up-down locked Corridor Attic",
          "bolted Corridor up",
          "thing lever Classroom CONSTANT",
          'action pull lever opens Corridor up "The ceiling creaks."',
        ],
      },
    },
    {
      statements: ["sturdy"],
      sv: {
        title: "Stadiga dörrar",
        about: "Dörren går inte att hugga sönder, så ingen kan ta en genväg med yxan.",
        example: ["sturdy Korridor Ö"],
      },
      en: {
        title: "Sturdy doors",
        about: "The door cannot be chopped, so no one can take a short cut with an axe.",
        example: ["sturdy Corridor E"],
      },
    },
    {
      statements: ["blocked"],
      sv: {
        title: "Spärrade vägar",
        about: "Åt det här hållet kommer man aldrig. Den som försöker får läsa din text.",
        example: ['blocked Korridor S "Du går inte hem utan mobilen."'],
      },
      en: {
        title: "Blocked ways",
        about: "No one ever gets through this way. Whoever tries is shown your text.",
        example: ['blocked Corridor S "You are not leaving without it."'],
      },
    },
  ],
};
