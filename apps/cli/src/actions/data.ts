import { dataFolder, DATASETS, fetchDataset, oneOf } from "@coref/datasets";
import { withProgress } from "../progress.js";

export function list(): void {
  for (const { name, summary, licence } of DATASETS) console.log(`${name}: ${summary}\n  Licence: ${licence}`);
  console.log(`\nThey are kept in ${dataFolder()}`);
}

export async function fetchData(names: readonly string[], { mirror }: { readonly mirror?: string }): Promise<void> {
  const known = [...DATASETS.map(({ name }) => name), "ontogum", "all"];
  const wanted = names.map((name) => oneOf("corpus", name, known).replace("ontogum", "gum"));
  for (const dataset of DATASETS.filter(({ name }) => wanted.includes(name) || wanted.includes("all"))) {
    console.log(`${dataset.name}: ${dataset.summary}\n  Licence: ${dataset.licence}`);
    const { folder, downloaded, kept } = await withProgress((onProgress) =>
      fetchDataset(dataset, { mirror, onProgress }),
    );
    console.log(`  ${downloaded} files downloaded and ${kept} already there, all verified, in ${folder}`);
  }
}
