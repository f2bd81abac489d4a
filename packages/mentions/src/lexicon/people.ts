import type { Gender } from "@coref/core";
import { wordList } from "../word-list.js";

// Only words whose meaning includes a gender. An occupation says nothing of one.
const MALE = wordList(
  "mr sir lord man boy guy gentleman lad fellow male father dad daddy papa son brother husband uncle nephew " +
    "grandfather grandpa grandson boyfriend king prince duke earl baron count emperor tsar sultan pope monk friar " +
    "widower groom bridegroom bachelor stepfather stepson godfather businessman spokesman monsieur herr master viscount marquis",
);
const FEMALE = wordList(
  "mrs ms miss madam madame dame lady woman girl gal lass female mother mom mum mommy mama mamma daughter sister wife " +
    "aunt niece grandmother grandma granny granddaughter girlfriend queen princess duchess baroness countess empress " +
    "nun widow bride maid maiden mistress actress waitress hostess heiress heroine goddess governess landlady " +
    "stepmother stepdaughter godmother businesswoman spokeswoman chairwoman congresswoman mademoiselle ladyship",
);

export function genderOfNoun(lemma: string): Gender {
  return MALE.has(lemma) ? "male" : FEMALE.has(lemma) ? "female" : "unknown";
}

const TITLES = wordList(
  "mr mrs ms mx miss dr prof sir dame lord lady madame mademoiselle monsieur herr rev captain colonel general major " +
    "lieutenant sergeant admiral president senator governor mayor judge justice minister secretary chancellor king " +
    "queen prince princess duke duchess count countess emperor empress pope bishop father mother sister brother aunt " +
    "uncle saint coach officer inspector detective professor master representative chief",
);
const SPELLINGS = new Map(
  Object.entries({
    mister: "mr",
    doctor: "dr",
    professor: "prof",
    madam: "madame",
    mme: "madame",
    mlle: "mademoiselle",
    reverend: "rev",
    capt: "captain",
    col: "colonel",
    gen: "general",
    lt: "lieutenant",
    sgt: "sergeant",
    sen: "senator",
    gov: "governor",
    rep: "representative",
    st: "saint",
  }),
);

/** A title's one spelling, or "" for another word. */
export function titleOf(word: string): string {
  const bare = word.endsWith(".") ? word.slice(0, -1) : word;
  return SPELLINGS.get(bare) ?? (TITLES.has(bare) ? bare : "");
}

const NICKNAMES = new Map(
  (
    "elizabeth lizzy lizzie liz eliza beth betsy betty,william bill billy will willie,robert bob bobby rob,richard dick rick," +
    "james jim jimmy,john johnny,thomas tom tommy,michael mike,joseph joe,charles charlie chuck,edward ed eddie ned," +
    "margaret maggie meg peggy,catherine kitty cathy,katherine kate katie kathy,daniel dan danny,david dave," +
    "andrew andy,anthony tony,benjamin ben,christopher chris,nicholas nick,samuel sam,alexander alex,matthew matt," +
    "stephen steve,peter pete,timothy tim,jennifer jen jenny,susan sue susie,rebecca becky,patricia patty," +
    "deborah debbie,victoria vicky,frederick fred,gregory greg,kenneth ken,ronald ron,lawrence larry,abraham abe"
  )
    .split(",")
    .map((group) => group.split(" "))
    .flatMap(([full = "", ...short]) => short.map((name): [string, string] => [name, full])),
);

export function formalName(given: string): string {
  return NICKNAMES.get(given) ?? given;
}
