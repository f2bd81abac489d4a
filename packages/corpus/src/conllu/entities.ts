import { CorefError, type Span } from "@coref/core";
import { append } from "../assemble.js";
import { quote } from "../names.js";
import type { NodeMention } from "../types.js";

/** A word or an empty node. */
export interface Node {
  readonly position: number;
  readonly sentence: number;
  readonly line: number;
  readonly dependencies: string;
  /** The value of `Entity=` in the last column. */
  readonly brackets: string | undefined;
}

export interface Entities {
  readonly entities: NodeMention[][];
  readonly chains: Span[][];
  /** One for each of `chains`. */
  readonly types: string[];
}

interface Opening {
  readonly node: number;
  readonly id: string;
  readonly head: number;
  readonly part: number;
  readonly parts: number;
}

/** Reads CorefUD's brackets. `declared` is the value of `global.Entity`. */
export function readEntities(nodes: readonly Node[], declared: string, file: string): Entities {
  const fields = declared.split("-");
  const field = (values: readonly string[], ...names: string[]): string | undefined =>
    values[fields.findIndex((name) => names.includes(name))];
  const fail = (problem: string, hint: string, node: number): never => {
    throw new CorefError("bad-bracket", problem, hint, { file, line: nodes[node]?.line });
  };
  const entities = new Map<string, NodeMention[]>();
  const types = new Map<string, string>();
  const open = new Map<string, Opening[]>();
  const unfinished = new Map<string, { readonly first: Opening; readonly nodes: readonly Node[] }[]>();

  const close = (opening: Opening, last: number): void => {
    const { id, part, parts } = opening;
    const earlier =
      part > 1
        ? (unfinished.get(id)?.pop() ??
          fail(`part ${part} of ${quote(id)} has no part before it`, "number the parts from 1", last))
        : { first: opening, nodes: [] };
    const covered = earlier.nodes.concat(nodes.slice(opening.node, last + 1));
    if (part < parts) append(unfinished, id, { first: earlier.first, nodes: covered });
    else append(entities, id, mentionOf(covered, earlier.first.head));
  };

  nodes.forEach(({ brackets = "" }, node) => {
    for (const chunk of brackets.match(/\([^()]+\)?|[^()]+\)?|[()]/g) ?? []) {
      const values = chunk.replace(/[()]/g, "").split("-");
      const [opens, closes] = [chunk.startsWith("("), chunk.endsWith(")")];
      const label = (opens ? field(values, "eid", "GRP") : undefined) ?? values[0];
      if (!label || !(opens || closes)) {
        return fail(
          `${quote(brackets)} is not a list of brackets`,
          'write them as "(e1-person-1", "e1)" or "(e1-person-1)"',
          node,
        );
      }
      if (!opens) {
        const opening = open.get(label)?.pop();
        close(
          opening ??
            fail(`${quote(chunk)} closes a mention that never opened`, "add its opening bracket or remove it", node),
          node,
        );
        continue;
      }
      const [, id = label, part = 1, parts = 1] = /^([^[]+)\[(\d+)\/(\d+)\]$/.exec(label) ?? [];
      const opening = { node, id, head: Number(field(values, "head")), part: +part, parts: +parts };
      if (!entities.has(id)) entities.set(id, []);
      if (!types.get(id)) types.set(id, unescape(field(values, "etype", "entity") ?? ""));
      if (closes) close(opening, node);
      else append(open, label, opening);
    }
  });
  for (const [label, [opening]] of open) {
    if (opening)
      fail(
        `${quote(`(${label}`)} opens a mention that never closes`,
        "add its closing bracket or remove it",
        opening.node,
      );
  }
  for (const [id, [mention]] of unfinished) {
    if (mention)
      fail(
        `a mention of ${quote(id)} lacks its last part`,
        "add it, or correct the number of parts",
        mention.first.node,
      );
  }
  const spanned = [...entities]
    .map(([id, mentions]) => ({
      type: types.get(id) ?? "",
      spans: mentions.flatMap((mention) => spanOf(mention) ?? []),
    }))
    .filter(({ spans }) => spans.length > 0);
  return { entities: [...entities.values()], chains: spanned.map((e) => e.spans), types: spanned.map((e) => e.type) };
}

function unescape(value: string): string {
  return value.replace(/%([0-7][\dA-F])/g, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

function mentionOf(nodes: readonly Node[], head: number): NodeMention {
  const stated = nodes[head - 1];
  const { position = 0, sentence = 0, dependencies = "_" } = stated ?? nodes[0] ?? {};
  const isZero = stated ? !Number.isInteger(position) : nodes.every((node) => !Number.isInteger(node.position));
  return {
    words: nodes.map((node) => node.position),
    ...(stated && { head: position }),
    ...(isZero && { zero: { sentence, dependencies: dependencies === "_" ? [] : dependencies.split("|") } }),
  };
}

/** The unbroken run of words around the head. A mention of empty nodes alone has none. */
export function spanOf({ words, head }: NodeMention): Span | undefined {
  const real = words.filter(Number.isInteger);
  let first = Math.max(0, real.indexOf(head ?? -1));
  let last = first;
  while (real[first - 1] === (real[first] ?? NaN) - 1) first--;
  while (real[last + 1] === (real[last] ?? NaN) + 1) last++;
  const [start, end] = [real[first], real[last]];
  return start === undefined || end === undefined ? undefined : { start, end: end + 1 };
}
