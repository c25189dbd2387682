// The calls that need no game in progress. Only the module of all games has them.

import { engine } from "./entries/all/calls.js";
import type { Layouts, Score } from "./generated/shared.js";
import { Host, type Request } from "./host.js";
import { checked, parsed } from "./options.js";
import { order } from "./start.js";
import { unlessAborted } from "./turns.js";
import type {
  Abortable,
  DealOptions,
  Decoded,
  Pack,
  PackOptions,
  Save,
  Spec,
  VerifyOptions,
} from "./types.js";

/** It keeps the level that it verified last. */
const desk = new Host(engine);
let lastVerdict: Promise<unknown> = Promise.resolve();

function claim(
  code: string,
  proof: readonly string[] | Save | string,
  options: VerifyOptions,
): Request {
  return {
    ...checked(options),
    do: "verify",
    code,
    [Array.isArray(proof) ? "moves" : "save"]: parsed(proof),
  };
}

/**
 * For a server: deals the level of `code` within limits, replays a player's moves or save, and
 * gives the score. It throws `not-won` if they earn none.
 */
export function verify(
  code: string,
  movesOrSave: readonly string[] | Save | string,
  options: VerifyOptions = {},
): Score {
  return desk.ask<{ score: Score }>(claim(code, movesOrSave, options)).score;
}

/** As `verify`, in slices. Calls are served one by one, so players of a level share its deal. */
export async function verifyAsync(
  code: string,
  movesOrSave: readonly string[] | Save | string,
  options: VerifyOptions & Abortable = {},
): Promise<Score> {
  const { signal, ...terms } = checked(options);
  const request = claim(code, movesOrSave, terms);
  const verdict = lastVerdict.then(() => desk.askInSlices<{ score: Score }>(request, signal));
  lastVerdict = verdict.catch(() => undefined);
  return (await unlessAborted(verdict, signal)).score;
}

/** What a level code holds. Nothing is dealt. */
export function decode(code: string): Decoded {
  return desk.ask({ do: "decode", code });
}

/**
 * The code of the level that `deal` would give, and its whole spec, as for a level map or a link.
 * Nothing is dealt.
 */
export function encode(spec: Spec, options: DealOptions = {}): Decoded {
  return desk.ask(order("encode", spec, options));
}

/** Deals a level and those of the next seeds, levels or days, as a pack to ship with a game. */
export function pack(spec: Spec, options: PackOptions): Pack {
  return desk.ask<{ pack: Pack }>(order("pack", spec, options)).pack;
}

/** As `pack`, in slices. */
export async function packAsync(spec: Spec, options: PackOptions & Abortable): Promise<Pack> {
  const { signal, ...choice } = checked(options);
  const host = new Host(engine);
  try {
    return (await host.askInSlices<{ pack: Pack }>(order("pack", spec, choice), signal)).pack;
  } finally {
    engine.release(host);
  }
}

/**
 * The mahjong layouts in a file of KMahjongg, GNOME Mahjongg, PySol, Kyodai, xmahjongg or mah, or
 * with no file the built-in ones. Give one's `layout` to a mahjong or tray spec.
 */
export function layouts(file?: string | Uint8Array | ArrayBuffer): Layouts {
  const bytes = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  return desk.ask({ do: "layouts", file: bytes instanceof Uint8Array ? [...bytes] : bytes });
}
