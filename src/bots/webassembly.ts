// Whether the networks can run here, found without loading them.
// There is no slower copy to fall back on, because no bot may move unseen in another's name.
import { DetonatorError } from "../rules/errors.ts";
import { needsNetworks } from "./levels.ts";

declare const WebAssembly: { Module: new (bytes: Uint8Array) => object };

/** (module (func (result v128) i32.const 0 i8x16.splat)) */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

let answer: boolean | undefined;

function compiles(): boolean {
  try {
    // A content security policy lets `validate` pass.
    return Boolean(new WebAssembly.Module(new Uint8Array(SIMD_PROBE)));
  } catch {
    return false;
  }
}

export function networksCanRun(): boolean {
  answer ??= compiles();
  return answer;
}

/** For the start of a game or a contest, since some bots would first need their networks near its end. */
export function checkBotsCanRun(bots: readonly (string | null)[]): void {
  if (bots.some(needsNetworks) && !networksCanRun()) {
    throw new DetonatorError("no-webassembly", { kind: "no-webassembly" });
  }
}
