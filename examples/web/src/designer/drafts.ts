// The spec that the designer last had for each game, so that leaving it loses nothing.

import type { Name, Spec } from "winnable";

import { NAMES } from "../catalogue";
import { read, write } from "../storage";

/** The values of a form, which the library may yet refuse. */
export type Draft = { game: Name } & Record<string, unknown>;

const FIRST: Draft = { game: "sort", rule: "water", colours: 6, generator: 2 };

const asDraft = (value: unknown) =>
  NAMES.some((name) => name === (value as Draft | null)?.game) ? (value as Draft) : null;

export function keepDraft(spec: Spec): void {
  write(`draft:${spec.game}`, spec);
  write("draft:latest", spec);
}

export const draftOf = (game: Name): Draft =>
  asDraft(read(`draft:${game}`)) ?? { game, generator: 2 };

/** The spec in an address, or else the latest one. */
export function openingDraft(text: string): Draft {
  const latest = asDraft(read("draft:latest")) ?? FIRST;
  try {
    return asDraft(JSON.parse(text)) ?? latest;
  } catch {
    return latest;
  }
}
