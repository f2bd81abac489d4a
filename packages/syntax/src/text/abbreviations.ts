const words = (list: string): ReadonlySet<string> => new Set(list.split(" "));

/** Something always follows these, so their full stop never ends a sentence. */
export const LEADING = words(
  "mr mrs ms mx dr prof rev hon gen gov sen rep col capt lt sgt maj cpl adm pres supt messrs mme mlle fr mt ft st " +
    "vs v cf viz e.g i.e approx ca",
);

/** These keep their full stop, which may end the sentence too. */
export const TRAILING = words(
  "etc inc ltd co corp bros jr sr esq dept univ ave blvd rd al jan feb apr jun jul aug sep sept oct nov dec " +
    "tues thurs fri calif fla lbs oz tsp tbsp eds ibid ph.d",
);

/** These are ordinary words unless a number follows. */
export const BEFORE_NUMBER = words("no nos fig figs vol vols p pp ch chap sec art eq mar c b d ed op ext tel");

/** Prefixes that stay joined to their word, as in the English treebanks. */
export const PREFIXES = words(
  "a anti bi co counter cross de e eco ex extra hyper inter intra macro micro mid mini mis multi neo non over " +
    "post pre pro pseudo quasi re semi sub super trans tri ultra un uni vice x",
);

/** Words that are two words, with the place where they part. */
export const FUSED: ReadonlyMap<string, number> = new Map(
  Object.entries({
    cannot: 3,
    gonna: 3,
    wanna: 3,
    gotta: 3,
    outta: 3,
    lemme: 3,
    gimme: 3,
    dont: 2,
    didnt: 3,
    doesnt: 4,
    isnt: 2,
    wasnt: 3,
    cant: 2,
    im: 1,
    ive: 1,
    youre: 3,
    theyre: 4,
    thats: 4,
    hes: 2,
    shes: 3,
  }),
);

/** After an abbreviation, one of these with a capital begins a new sentence. */
export const OPENERS = words(
  "the a an he she it they we i you this that these those there but and in on at as if when while however his her " +
    "its their our my so then after for what why how",
);
