// The reference on characters, and what they say and ask.

/** @import { Section } from "./sections.js" */

/** @type {Section} */
export const PEOPLE = {
  title: { sv: "Personer och frågor", en: "People and questions" },
  entries: [
    {
      statements: ["person", "topic"],
      sv: {
        title: "Någon att prata med",
        about:
          "En `person` svarar med ett `topic` när man frågar om det ordet. Ämnet `hej` är svaret på `prata med`.",
        example: [
          "person Signe Korridor",
          'topic Signe hej "Är du också kvar?"',
          'topic Signe nyckeln/låset "Titta under katedern."',
        ],
      },
      en: {
        title: "Someone to talk to",
        about:
          "A `person` answers with a `topic` when asked about that word. The topic `hello` is the answer to `talk to`.",
        example: [
          "person Maya Corridor",
          'topic Maya hello "Are you still here too?"',
          'topic Maya key/lock "Look under the workspace."',
        ],
      },
    },
    {
      statements: ["question"],
      sv: {
        title: "Frågor och gåtor",
        about:
          "Efter `answer` står alla rätta svar, sedan frågan och sist det som sägs när man svarar rätt. Både `question` och `topic` kan ha samma villkor och verkan som en `action`.",
        example: [
          "person Ture Klassrum",
          'question Ture answer 56/femtiosex "Vad är 7 gånger 8?" "Snyggt!"',
        ],
      },
      en: {
        title: "Questions and riddles",
        about:
          "After `answer` come all the right answers, then the question, and last the reply to a right answer. A `question` or a `topic` can have the same conditions and effects as an `action`.",
        example: [
          "person Theo Classroom",
          'question Theo answer 56/fifty-six "What is 7 times 8?" "Well done!"',
        ],
      },
    },
    {
      statements: ["hints"],
      sv: {
        title: "Inga ledtrådar",
        about: "Spelet ger ledtrådar till den som ber om det. Den här raden stänger av dem.",
        example: ["hints off"],
      },
      en: {
        title: "No hints",
        about: "The game gives hints to anyone who asks. This line turns them off.",
        example: ["hints off"],
      },
    },
  ],
};
