const one = (text, same, rest = {}) => ({ text, same: same.map((phrase) => [phrase].flat()), ...rest });
const apart = (a, b) => ({ different: [[[a].flat(), [b].flat()]] });

/** Texts of each kind that resolvers and rewriters get wrong. */
export const KINDS = {
  "quoted speech": [
    one('"I need my coat," said Martin.', ["I", "my", "Martin"]),
    one("Priya whispered, “I think my phone is broken.”", ["Priya", "I", "my"]),
    one('"Laura, you forgot your umbrella," Ben shouted.', ["Laura", "you", "your"], apart("you", "Ben")),
    one('Omar told Grace, "You should take your time."', ["Grace", "You", "your"], apart("You", "Omar")),
    one(
      "Ann: I sold my bike.\nBob: Why did you sell it?\nAnn: It was old.",
      ["Ann", "I", "my", "you"],
      apart("you", "Bob"),
    ),
  ],
  cataphora: [
    one("When he reached the station, Victor bought a ticket.", ["he", "Victor"], {
      rewrite: "When Victor reached the station, Victor bought a ticket.",
    }),
    one("After she finished the report, Dana went home.", ["she", "Dana"]),
    one("Although they were tired, the climbers kept going.", ["they", "the climbers"]),
    one("Because he was tired, the doctor turned back.", ["he", "the doctor"]),
    one("In his first novel, Marcus Hale describes a flood.", ["his", "Marcus Hale"]),
  ],
  reflexives: [
    one("Carla thought that Emma had hurt herself.", ["Emma", "herself"], apart("Carla", "herself")),
    one(
      "The managers said that the workers had organised themselves.",
      ["the workers", "themselves"],
      apart("managers", "themselves"),
    ),
    one("Paul heard that George had taught himself Greek.", ["George", "himself"], apart("Paul", "himself")),
  ],
  coordination: [
    one("Lena and Mark opened a bakery. They sell rye bread.", ["Lena and Mark", "They"], {
      rewrite: "Lena and Mark opened a bakery. Lena and Mark sell rye bread.",
    }),
    one("Yesterday Tom and his sister missed the ferry, so they took a taxi.", ["Tom and his sister", "they"]),
  ],
  acronyms: [
    one("The National Rail Agency cut two lines. Commuters sued the NRA.", ["National Rail Agency", "NRA"]),
    one("She joined the Institute of Marine Biology in May. The IMB has ten boats.", [
      "Institute of Marine Biology",
      "IMB",
    ]),
  ],
  "pleonastic it": [
    one("Leo bought a tent. It was snowing that night.", [], { unlinked: [["It"]] }),
    one("Nina read the contract. It seems that nobody else did.", [], { unlinked: [["It"]] }),
    one("We saw the bridge. It is important to arrive early.", [], { unlinked: [["It"]] }),
  ],
  names: [
    one("Judge Alan Price heard the case. Judge Simon Ward heard the appeal.", [], apart("Alan Price", "Simon Ward")),
    one(
      "Mr. Dale stayed at home. Mrs. Dale went out, and she took the car.",
      ["Mrs. Dale", "she"],
      apart("Mr. Dale", "Mrs. Dale"),
    ),
  ],
  "singular they": [
    one("Every student must hand in their essay.", ["Every student", "their"], {
      rewrite: "Every student must hand in their essay.",
    }),
  ],
  grammar: [
    one("The farmers protested. Their tractors blocked the road.", [], {
      rewrite: "The farmers protested. The farmers' tractors blocked the road.",
    }),
    one("Oliver is away. He's taken the car, and he'll call.", [], {
      rewrite: "Oliver is away. Oliver has taken the car, and Oliver will call.",
    }),
    one("Rosa hired a lawyer.  He’s expensive.\r\n", [], {
      rewrite: "Rosa hired a lawyer.  The lawyer is expensive.\r\n",
    }),
    one("Ingrid runs https://example.org/she and she types `she`.", [], {
      rewrite: "Ingrid runs https://example.org/she and Ingrid types `she`.",
    }),
  ],
  case: [
    one("MARIA LOST HER KEYS AND SHE WAS LATE.", ["MARIA", "HER", "SHE"]),
    one("david called because he was late", ["david", "he"]),
  ],
};
