// What the browser keeps: a save and a best result for each level, and each campaign's progress.
//
// Every level has keys of its own, so no tab or link can overwrite another level's game.

import type { Name, Save, Score } from "winnable";

/** A level as the player left it. Its id is its code, or a set piece's address. */
export interface Kept {
  name: Name;
  title: string;
  /** The address that opens it again. */
  address: string;
  save: Save;
  /** The game that the last restart ended, so that the restart can be taken back. */
  restarted?: Save | undefined;
  moves: number;
  won: boolean;
  time: number;
}

export interface Best {
  /** Mahjong and tray games give none, since all their wins are equally long. */
  stars: number | null;
  moves: number;
}

const PREFIX = "winnable:";
const KEPT = "kept:";

/** What the browser refused to store. It lasts until the page closes. */
const unstored = new Map<string, unknown>();

export function read(key: string): unknown {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

function keysFrom(start: string): string[] {
  const keys = new Set(unstored.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // Storage is switched off.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

export function forget(key: string): void {
  unstored.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Storage is switched off.
  }
}

function tryToStore(key: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** Returns whether the value will outlast the page. Only saves with nothing to lose make room. */
export function write(key: string, value: unknown): boolean {
  if (tryToStore(key, value)) return true;
  for (const other of keysFrom(KEPT)) {
    const kept = keptLevel(other.slice(KEPT.length));
    if (!kept || isUnfinished(kept) || kept.restarted || unstored.has(other)) continue;
    forget(other);
    if (tryToStore(key, value)) return true;
  }
  unstored.set(key, value);
  return false;
}

export function keptLevel(id: string): Kept | null {
  const kept = read(KEPT + id) as Partial<Kept> | null;
  const isSound =
    [kept?.name, kept?.title, kept?.address].every((text) => typeof text === "string") &&
    typeof kept?.moves === "number" &&
    typeof kept.save === "object";
  return isSound ? (kept as Kept) : null;
}

export const keepLevel = (id: string, kept: Kept) => write(KEPT + id, kept);

const isUnfinished = ({ moves, won }: Kept) => moves > 0 && !won;

/** The games in progress, the latest first. */
export function unfinished(): Kept[] {
  return keysFrom(KEPT)
    .flatMap((key) => keptLevel(key.slice(KEPT.length)) ?? [])
    .filter(isUnfinished)
    .sort((a, b) => b.time - a.time);
}

export function bestOf(id: string): Best | null {
  const { stars, moves } = (read(`best:${id}`) ?? {}) as Partial<Best>;
  if (typeof moves !== "number") return null;
  return { stars: [1, 2, 3].find((count) => count === stars) ?? null, moves };
}

/** More stars are better, and then fewer moves. */
export function keepIfBest(id: string, { stars, moves_used: moves }: Score): void {
  const best = bestOf(id);
  const gain = best ? (stars ?? 0) - (best.stars ?? 0) || best.moves - moves : 1;
  if (gain > 0) write(`best:${id}`, { stars, moves });
}

/** The level to play next in the campaign whose map is at this address. */
export function reached(map: string): number {
  const level = read(`reached:${map}`);
  return typeof level === "number" && Number.isInteger(level) && level > 0 ? level : 1;
}

export const reach = (map: string, level: number) =>
  write(`reached:${map}`, Math.max(level, reached(map)));
