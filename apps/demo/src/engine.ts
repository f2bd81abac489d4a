import type { Explanation, Resolved } from "@coref/core";
import type { Rewritten } from "@coref/rewrite";

/** What the page may ask of the worker. `explain` and `conll` are about the text last analysed. */
export interface Engine {
  /** Gives the names of the systems. */
  load(onProgress: (done: number, total: number) => void): Promise<readonly string[]>;
  analyse(
    text: string,
    system: string,
  ): Promise<{ readonly resolved: Resolved; readonly rewritten: Rewritten; readonly milliseconds: number }>;
  /** `span` is "START-END", in characters. */
  explain(span: string): Promise<Explanation | undefined>;
  conll(): string;
}
