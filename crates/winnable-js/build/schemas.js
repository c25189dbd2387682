import { readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {Record<string, import("json-schema-to-typescript").JSONSchema>} Definitions */
/** @typedef {{spec: {$defs: Definitions}, games: Record<string, Definitions>, shared: Definitions, campaigns: Record<string, string[]>}} Schemas */

/**
 * The JSON Schemas that Rust derives from its own types, as the module of all games gives them.
 * @param {string} modules
 * @returns {Schemas}
 */
export function readSchemas(modules) {
  const module = new WebAssembly.Module(readFileSync(join(modules, "all.wasm")));
  const { memory, schemas, buffer } =
    /** @type {{memory: WebAssembly.Memory, schemas(): number, buffer(): number}} */ (
      new WebAssembly.Instance(module).exports
    );
  const length = schemas();
  return JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, buffer(), length)));
}
