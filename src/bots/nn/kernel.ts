// The networks' arithmetic, and the memory that it works in. Its source is kernel/network.ts.
import { DetonatorError } from "../../rules/errors.ts";
import { COMPILED } from "./compiled.ts";

/** What is used of the global, whose types come only with the DOM's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (size: { initial: number; maximum: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Routines };
};

/** They take arrays by address. */
interface Routines {
  forward(shape: number, weights: number, activations: number, count: number): void;
  backward(shape: number, weights: number, activations: number, gradients: number, delta: number, spare: number): void;
  adam(steps: number, state: number, bytes: number, stride: number, decay: number): void;
  multiply(product: number, left: number, down: number, across: number, right: number, ...sizes: number[]): void;
}

const PAGE_BYTES = 65_536;
const CACHE_LINE = 64;

let compiled: object | undefined;

function compile(): object {
  try {
    return new WebAssembly.Module(Uint8Array.from(atob(COMPILED), (byte) => byte.charCodeAt(0)));
  } catch {
    throw new DetonatorError("no-webassembly", { kind: "no-webassembly" });
  }
}

/** Its memory never grows, which would void every array on it. Pages that are never touched cost nothing. */
export class Kernel {
  readonly routines: Routines;
  private readonly buffer: ArrayBuffer;
  private used = 0;

  constructor(bytes: number) {
    compiled ??= compile();
    const pages = Math.ceil(bytes / PAGE_BYTES);
    const memory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    this.buffer = memory.buffer;
    this.routines = new WebAssembly.Instance(compiled, { env: { memory } }).exports;
  }

  /** Zeros, which are never given back. Their `byteOffset` is their address. */
  allocate(length: number): Float32Array {
    const floats = new Float32Array(this.buffer, this.used, length);
    this.used += Math.ceil(floats.byteLength / CACHE_LINE) * CACHE_LINE;
    return floats;
  }
}
