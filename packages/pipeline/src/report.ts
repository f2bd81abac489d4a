import {
  type Analysis,
  type Chain,
  chainName,
  linkConfidences,
  offsetsOf,
  offsetTable,
  type Resolved,
} from "@coref/core";
import type { ReportOptions } from "./types.js";

/** An analysis as plain data, by offsets into the text. */
export function report(analysis: Analysis, { singletons = false, offsets = "utf16" }: ReportOptions = {}): Resolved {
  const { doc, mentions } = analysis;
  const confidences = linkConfidences(analysis);
  const table = offsets === "utf16" ? undefined : offsetTable(doc.text, offsets);
  const chains = reportedClusters(analysis, singletons).map((cluster, id): Chain => {
    const members = cluster.flatMap((index) => mentions[index] ?? []);
    return {
      id,
      name: chainName(doc, members),
      mentions: members.map((mention, at) => {
        const { start, end } = offsetsOf(doc, mention);
        const confidence = Math.round(1000 * confidences[cluster[at] ?? 0]!) / 1000;
        return {
          start: table?.[start] ?? start,
          end: table?.[end] ?? end,
          text: doc.text.slice(start, end),
          kind: mention.kind,
          confidence,
        };
      }),
    };
  });
  return { id: doc.id, text: doc.text, chains };
}

/** The clusters that become chains, in the order of their ids. A verb that nothing refers to is no mention. */
export function reportedClusters({ clusters, mentions }: Analysis, singletons = false): (readonly number[])[] {
  return clusters.filter(
    (cluster) => cluster.length > 1 || (singletons && mentions[cluster[0] ?? 0]?.kind !== "event"),
  );
}
