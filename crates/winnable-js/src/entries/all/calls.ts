// What every entry point exports. `build/entries.js` copies this file beside each game's module.

import { Engine } from "../../engine.js";
import type { AnyGame, DealtGame } from "../../game.js";
import { checked, parsed } from "../../options.js";
import { order, start, startAsync } from "../../start.js";
import type { Abortable, DealOptions, OpenOptions, Save, Spec } from "../../types.js";
import { games, PACKED, SIZE } from "./module.js";

type Included = (typeof games)[number];

/** @internal */
export const engine = new Engine(PACKED, SIZE);

/** Deals a level that can be won, and starts playing it. */
export function deal<N extends Included>(
  spec: Spec<N> & { game: N },
  options: DealOptions = {},
): DealtGame<N> {
  return start(engine, order("deal", spec, options)) as DealtGame<N>;
}

/** As `deal`, in slices between which the page stays alive. */
export async function dealAsync<N extends Included>(
  spec: Spec<N> & { game: N },
  options: DealOptions & Abortable = {},
): Promise<DealtGame<N>> {
  const { signal, ...choice } = checked(options);
  return (await startAsync(engine, order("deal", spec, choice), signal)) as DealtGame<N>;
}

/**
 * Deals the level of a `code`. A stranger's code can ask for a huge one, so give that to `openAsync`,
 * with a `memory` and a `signal`.
 */
export function open(code: string, options: OpenOptions = {}): DealtGame<Included> {
  return start(engine, { ...checked(options), do: "open", code }) as DealtGame<Included>;
}

/** As `open`, in slices. */
export async function openAsync(
  code: string,
  options: OpenOptions & Abortable = {},
): Promise<DealtGame<Included>> {
  const { signal, ...limits } = checked(options);
  return (await startAsync(engine, { ...limits, do: "open", code }, signal)) as DealtGame<Included>;
}

/** Resumes a saved game, or its JSON text. */
export function load(save: Save | string): AnyGame<Included> {
  return start(engine, { do: "load", save: parsed(save) });
}

/** Starts playing a board from its text. It has no par, and may not be winnable: `solve` it. */
export function paste<N extends Included>(game: N, board: string): AnyGame<N> {
  return start(engine, { do: "paste", game, board });
}
