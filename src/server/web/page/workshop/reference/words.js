// The reference on texts, and what things are called.

/** @import { Section } from "./sections.js" */

/** @type {Section} */
export const WORDS = {
  title: { sv: "Texter och ord", en: "Texts and words" },
  entries: [
    {
      statements: ["intro", "ending"],
      sv: {
        title: "Början och slut",
        about:
          "`intro` visas när spelet börjar och `ending` när man har vunnit. Flera rader sätts ihop till en text.",
        example: [
          "intro Det börjar bli mörkt ute.",
          "ending I morgon låter du mobilen ligga i fickan.",
        ],
      },
      en: {
        title: "Beginning and end",
        about:
          "`intro` is shown when the game begins, and `ending` when it is won. Several lines are joined into one text.",
        example: [
          "intro It is getting dark outside.",
          "ending Tomorrow the phone stays in your pocket.",
        ],
      },
    },
    {
      statements: ["text"],
      sv: {
        title: "Något att läsa",
        about: "Texten visas för den som läser saken. Det är ett bra ställe för en ledtråd.",
        example: [
          "thing affisch Korridor CONSTANT",
          "text affisch Disko på fredag! Glöm inte mobilen.",
        ],
      },
      en: {
        title: "Something to read",
        about: "The text is shown to whoever reads the thing. It is a good place for a clue.",
        example: [
          "thing poster Corridor CONSTANT",
          "text poster Disco on Friday! Bring your phone.",
        ],
      },
    },
    {
      statements: ["alias"],
      sv: {
        title: "Andra ord för samma sak",
        about: "Spelarna gissar inte alltid ditt ord. Med `alias` fungerar fler.",
        example: ["alias mobil telefon lur"],
      },
      en: {
        title: "Other words for a thing",
        about: "Players will not always guess your word. With `alias`, others work too.",
        example: ["alias phone mobile telephone"],
      },
    },
    {
      statements: ["noun"],
      sv: {
        title: "En eller ett?",
        about:
          "Om spelet böjer ett ord fel skriver du `en`, `ett` eller `flera`, och sedan den bestämda formen om det behövs.",
        example: ["thing suddgummi Klassrum MOVE", "noun suddgummi ett suddgummit"],
      },
      en: {
        title: "One or many?",
        about:
          "Tell the game when a name is plural, so that its sentences come out right. `en` and `ett` are for Swedish names.",
        example: ["thing scissors Classroom MOVE", "noun scissors plural"],
      },
    },
    {
      statements: ["language"],
      standsOnce: true,
      sv: {
        title: "Språk",
        about:
          "Skriv `language en` om namnen i din värld är på engelska. Utan den raden räknas de som svenska.",
        example: ["language sv"],
      },
      en: {
        title: "Language",
        about:
          "The language of your world's names: `en` for English or `sv` for Swedish. Change the line that you already have.",
        example: ["language en"],
      },
    },
  ],
};
