import { existsSync } from "node:fs";
import { CorefError } from "@coref/core";
import { checkWritable, writeAtomically } from "@coref/files";
import { loadPlugins, modelBytes, openPipeline } from "@coref/host";
import { train, trainUnsupervised } from "@coref/pipeline";
import { withRealWords } from "../analysis.js";
import { corpusDocuments } from "../corpora.js";
import type { InputFlags, OutputFlags, SystemFlags } from "../flags.js";
import { note, usageError, warn } from "../messages.js";
import { withProgress } from "../progress.js";

interface Flags extends InputFlags, SystemFlags, OutputFlags {
  readonly labelled?: string;
}

export async function trainModel(inputs: readonly string[], flags: Flags): Promise<void> {
  const { system, seed, output = "model.coref" } = flags;
  const isUnsupervised = system === "em" || system === "haghighi-klein";
  if (flags.labelled && !isUnsupervised)
    throw usageError("--labelled goes with em and haghighi-klein", "add --system em, or leave it out");
  if (!flags.output && existsSync(output))
    throw new CorefError("file", "this exists already", "say where to save the model with -o", { file: output });
  await checkWritable(output);
  const [plugins, base] = [await loadPlugins(flags.plugin), await modelBytes(flags.model)];
  const pipeline = await openPipeline({ ...flags, system: undefined }, base);
  const read = await corpusDocuments(inputs, "train", flags, !isUnsupervised);
  const examples = flags.labelled
    ? await corpusDocuments([flags.labelled], "train", { ...flags, from: undefined }, true)
    : [];
  const labelled = examples.find(({ chains }) => chains.length > 0);
  if (examples.length > 1)
    warn(`${flags.labelled} holds ${examples.length} documents, and only "${labelled?.doc.id}" is used`);

  const bytes = await withProgress((onProgress) => {
    const shared = { base, seed, onProgress };
    if (isUnsupervised) {
      return trainUnsupervised({
        ...shared,
        system,
        documents: read.map(({ doc }) => doc),
        labelled: labelled && withRealWords(labelled, pipeline),
      });
    }
    return train({
      ...shared,
      plugins,
      systems: system ? [system] : undefined,
      documents: read.map((document) => withRealWords(document, pipeline)),
    });
  });
  await writeAtomically(output, bytes);
  note(`Trained on ${read.length} document${read.length === 1 ? "" : "s"}. Use it with --model ${output}`);
}
