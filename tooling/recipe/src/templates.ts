import { type Random, rawDocument, shuffled, type Span } from "@coref/core";
import type { TrainingDocument } from "@coref/pipeline";
import { tokenise } from "@coref/syntax";

// Constructions that the corpora show too seldom to learn. [1 words] is a mention in chain 1, and {slot} is filled at random.
const TEMPLATES = [
  "{When} [1 {he}] {did}, [1 {A}] {did2}.",
  "{When} [1 they] {did}, [1 the {people}] {did2}.",
  "{When} [1 they] were {state}, [1 the {people}] {did}.",
  "{When} [1 {he}] was {state}, [1 the {job}] {did}.",
  "In [1 {his}] {speech}, [1 {A}] {saw} the {thing}.",
  "Despite [1 their] {speech}, [1 the {people}] {did}.",
  "[1 {A} and {B}] {did}. [1 They] {did2}.",
  "[1 {A} and {B}] {did}, so [1 they] {did2}.",
  "{Then} [1 [2 {A}] and [2 {his}] {kin}] {did}, and [1 they] {did2}.",
  "We {saw} [1 {A} and {B}] {then}. [1 Their] {thing} was new.",
  "[1 The {job} and the {job2}] {did}. {Then} [1 they] {did2}.",
  "{A} {thought} that [1 {twin}] had {hurt} [1 {himself}].",
  "The {people} {thought} that [1 the {people2}] had {hurt} [1 themselves].",
  "[1 {A}] {thought} that {twin} had {hurt} [1 {him}].",
  '"[1 I] {did} with [1 my] {kin}," {said} [1 {A}].',
  '[1 {A}] {said}, "[1 I] think [1 my] {thing} is here."',
  '"[1 {B}], [1 you] {saw} [1 your] {thing}," {A} {said}.',
  '{A} told [1 {B}], "[1 You] {saw} [1 your] {kin}."',
  "[1 {Each} {job}] must bring [1 their] {thing}.",
  "{A} {saw} the {thing}. It {dummy}.",
  "{B} {saw} [1 a {job}]. [1 {He}] {did}.",
  "[1 The {people}] {did}. [1 Their] {thing} was new.",
];

const SLOTS: Readonly<Record<string, string>> = {
  When: "When|After|Before|Although|Because|While|As soon as|Since|Once",
  Then: "Later|That evening|On Monday|Last week|Afterwards",
  then: "yesterday|on Friday|last year|in town",
  did: "left the house|read the letter|crossed the river|sold the car|wrote a book|painted the door|found a seat|lost the match|moved to Spain",
  did2: "called a doctor|went to bed|made some tea|stayed for lunch|paid the bill|waited outside|changed the plan|laughed",
  saw: "saw|found|noticed|mentioned|visited|remembered|photographed",
  state: "young|hungry|ill|late|poor|ready",
  people: "students|soldiers|tourists|neighbours|players|owners",
  people2: "guests|doctors|children|officials|pilots",
  job: "teacher|driver|nurse|engineer|clerk|visitor|architect",
  job2: "mayor|cook|pilot|banker",
  kin: "cousin|friend|neighbour|colleague|partner",
  thing: "boat|garden|camera|ticket|bicycle|painting|notebook",
  speech: "speech|latest letter|second book|report|long essay",
  thought: "said|believed|feared|knew|claimed",
  hurt: "cheated|injured|embarrassed|fooled|betrayed",
  said: "said|replied|whispered|added|shouted",
  Each: "Each|Every",
  dummy:
    "was getting dark|was too late to go home|is clear that nobody cares|is hard to say why|was cold outside|turned out that the shop was shut",
};

const PEOPLE = [
  {
    names: "Alice|Clare|Diana|Fiona|Hannah|Irene|Karen|Olga|Ruth|Susan Moore|Teresa Diaz|Mrs. Webb",
    forms: ["she", "her", "her", "herself"],
  },
  {
    names: "Arthur|Brian|Carlos|Edward|Hugo|Ivan|Kevin|Philip|Samuel|Walter Cole|Luis Ortega|Mr. Frost",
    forms: ["he", "him", "his", "himself"],
  },
];

function fill(template: string, random: Random): string {
  const [own, other] = shuffled(PEOPLE, random);
  const pick = (options = ""): string[] => shuffled(options.split("|"), random);
  const [[A, twin], [he = "", him, his, himself]] = [pick(own?.names), own?.forms ?? []];
  const cast: Record<string, string | undefined> = {
    A,
    twin,
    B: pick(other?.names)[0],
    he,
    him,
    his,
    himself,
    He: he.replace(/^./, (letter) => letter.toUpperCase()),
  };
  return template.replace(/\{(\w+)\}/g, (_, slot: string) => cast[slot] ?? pick(SLOTS[slot])[0] ?? "");
}

/** Short texts whose labels follow from their templates. */
export function templateDocuments(each: number, random: Random): TrainingDocument[] {
  return TEMPLATES.flatMap((template) => Array.from({ length: each }, () => fill(template, random))).map(
    (marked, index) => {
      const [open, mentions]: [{ chain: string; start: number }[], (Span & { chain: string })[]] = [[], []];
      let text = "";
      for (const [piece, chain] of marked.matchAll(/\[(\d) |[^]/g)) {
        const closed = piece === "]" ? open.pop() : undefined;
        if (chain) open.push({ chain, start: text.length });
        else if (closed) mentions.push({ ...closed, end: text.length });
        else text += piece;
      }
      const doc = tokenise(rawDocument(text, `template_${index}`));
      const wordsOf = ({ start, end }: Span): Span => ({
        start: doc.tokens.findIndex((token) => token.start === start),
        end: doc.tokens.findIndex((token) => token.end === end) + 1,
      });
      const chains = ["1", "2"].map((id) => mentions.filter(({ chain }) => chain === id).map(wordsOf));
      // Counting as partial keeps them out of the tuning of thresholds.
      return { doc, chains, known: () => () => true };
    },
  );
}
