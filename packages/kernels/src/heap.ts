import { BINARY } from "./binary.js";
import type { Kernels } from "./kernels.js";
import { plainKernels } from "./plain.js";

/** Memory of a fixed size that the kernels work in. An array's address is its `byteOffset`. */
export interface Heap {
  readonly kernels: Kernels;
  /** Whether the kernels are WebAssembly SIMD. */
  readonly accelerated: boolean;
  floats(length: number): Float32Array;
  shorts(length: number): Int16Array;
  integers(length: number): Int32Array;
}

const PAGE = 65_536;
const CACHE_LINE = 64;

function instantiate(pages: number): { buffer: ArrayBuffer; kernels: Kernels } | undefined {
  try {
    // Browsers compile at once only modules under 4 kB, which this is.
    const module = new WebAssembly.Module(Uint8Array.from(atob(BINARY), (character) => character.charCodeAt(0)));
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    return { buffer: memory.buffer, kernels: exports as unknown as Kernels };
  } catch {
    return undefined;
  }
}

/** Pages that are never touched cost nothing, so `bytes` may be generous. */
export function createHeap(bytes: number, { accelerate = true } = {}): Heap {
  const fast = accelerate ? instantiate(Math.ceil(bytes / PAGE)) : undefined;
  const buffer = fast?.buffer ?? new ArrayBuffer(Math.ceil(bytes / PAGE) * PAGE);
  let used = 0;
  const reserve = (size: number): number => {
    const start = used;
    used += Math.ceil(size / CACHE_LINE) * CACHE_LINE;
    return start;
  };
  return {
    kernels: fast?.kernels ?? plainKernels(buffer),
    accelerated: fast !== undefined,
    floats: (length) => new Float32Array(buffer, reserve(4 * length), length),
    integers: (length) => new Int32Array(buffer, reserve(4 * length), length),
    shorts: (length) => new Int16Array(buffer, reserve(2 * length), length),
  };
}
