import fc from "fast-check";

// Properties repeat exactly. Set COREF_TEST_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.COREF_TEST_SEED ?? 2015) });
