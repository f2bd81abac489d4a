import { argmax } from "./arcs.js";
import { MAX_WORDS } from "./shape.js";

const cells = MAX_WORDS * MAX_WORDS;
// Each is indexed by [head, other end]. `ending` is `complete` transposed, so that every inner loop reads along a row.
const complete = new Float32Array(cells);
const ending = new Float32Array(cells);
const incomplete = new Float32Array(cells);
const completeSplit = new Uint8Array(cells);
const incompleteSplit = new Uint8Array(cells);

/**
 * The best projective tree with one root (Eisner, 1996), in which the root heads itself.
 * `scores[word * stride + head]` scores an arc.
 */
export function bestTree(scores: Float32Array, length: number, stride: number): Int32Array {
  const heads = new Int32Array(length);
  for (let word = 0; word < length; word++) heads[word] = argmax(scores, word * stride, length);
  if (isProjectiveTree(heads)) return heads;

  fillChart(scores, length, stride);
  const whole = (word: number): number =>
    complete[word * length]! + complete[word * length + length - 1]! + scores[word * stride + word]!;
  let root = 0;
  for (let word = 1; word < length; word++) if (whole(word) > whole(root)) root = word;
  const follow = (head: number, end: number): void => {
    if (head === end) return;
    const child = completeSplit[head * length + end]!;
    const split = incompleteSplit[head * length + child]!;
    heads[child] = head;
    follow(Math.min(head, child), split);
    follow(Math.max(head, child), split + 1);
    follow(child, end);
  };
  heads[root] = root;
  follow(root, 0);
  follow(root, length - 1);
  return heads;
}

function fillChart(scores: Float32Array, n: number, stride: number): void {
  for (let word = 0; word < n; word++) complete[word * n + word] = ending[word * n + word] = 0;
  for (let width = 1; width < n; width++) {
    for (let left = 0, right = width; right < n; left++, right++) {
      const l = left * n;
      const r = right * n;
      let best = -Infinity;
      let split = left;
      for (let k = left; k < right; k++) {
        const total = complete[l + k]! + complete[r + k + 1]!;
        if (total > best) {
          best = total;
          split = k;
        }
      }
      incomplete[l + right] = best + scores[right * stride + left]!;
      incomplete[r + left] = best + scores[left * stride + right]!;
      incompleteSplit[l + right] = incompleteSplit[r + left] = split;
      finish(l, r, left + 1, right, left, right);
      finish(r, l, left, right - 1, right, left);
    }
  }
}

/** Completes the span from `head` to `end` with the best last child in `from`…`to`. */
function finish(headRow: number, endRow: number, from: number, to: number, head: number, end: number): void {
  let best = -Infinity;
  let child = from;
  for (let k = from; k <= to; k++) {
    const total = incomplete[headRow + k]! + ending[endRow + k]!;
    if (total > best) {
      best = total;
      child = k;
    }
  }
  complete[headRow + end] = ending[endRow + head] = best;
  completeSplit[headRow + end] = child;
}

/** A projective tree is one that a shift-reduce parser can build. */
function isProjectiveTree(heads: Int32Array): boolean {
  const waiting = new Int32Array(heads.length);
  for (let word = 0; word < heads.length; word++) if (heads[word] !== word) waiting[heads[word]!]!++;
  const stack = new Int32Array(heads.length);
  let size = 0;
  for (let word = 0; word < heads.length; word++) {
    stack[size++] = word;
    while (size > 1) {
      const top = stack[size - 1]!;
      const below = stack[size - 2]!;
      const head = heads[below] === top && !waiting[below] ? top : heads[top] === below && !waiting[top] ? below : -1;
      if (head < 0) break;
      waiting[head]!--;
      stack[--size - 1] = head;
    }
  }
  return size === 1 && heads[stack[0]!] === stack[0];
}
