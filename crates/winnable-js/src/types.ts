// The shapes that tie the generated ones together, and the calls' options.

import type { Games } from "./generated/games.js";
import type * as Shared from "./generated/shared.js";

/** The name of a game. */
export type Name = keyof Games;
/** What to deal: a game and its options. */
export type Spec<N extends Name = Name> = Games[N]["spec"];
/** Everything needed to draw a board, with lasting piece ids and nothing that is hidden. */
export type View<N extends Name = Name> = Games[N]["view"];
/** Everything needed to animate a move. */
export type Change<N extends Name = Name> = Games[N]["change"];
/** What a game's theory says of a position. */
export type Explanation<N extends Name = Name> = Games[N]["explanation"];
/**
 * `failed` means that the move budget is spent, and `stuck` that no move is legal, which in an
 * impartial game is a defeat.
 */
export type Status = Shared.Progress["status"];
/** A move's text. A tray tile's `id` is a move as it is. */
export type Move = string | number;
/** A game as it stands. */
export type State<N extends Name = Name> = {
  [One in N]: Shared.Progress & { game: One; view: View<One> };
}[N];

type KeyOfAny<Union> = Union extends unknown ? keyof Union : never;
type OneOf<Union, Key extends PropertyKey = KeyOfAny<Union>> = Union extends unknown
  ? Union & { [Other in Exclude<Key, keyof Union>]?: undefined }
  : never;

/** Advice on a position. It has exactly one of its fields. */
export type Hint = OneOf<Shared.Hint>;

/** A game as plain data, for `JSON.stringify`. Every later release opens it, in any language. */
export interface Save {
  version: number;
  [part: string]: unknown;
}

/** A whole number, or any text. A number above 2⁵³ must be a `bigint` or a string. */
export type Seed = string | number | bigint;

export interface DealOptions {
  /** The same spec and seed deal the same level, everywhere and for ever. It is 0 by default. */
  seed?: Seed | undefined;
  /** A level of the game's standard campaign, from 1. */
  level?: number | undefined;
  /** Leaves the game's special mechanics out of its campaign. */
  plain?: boolean | undefined;
  /** The puzzle of a day such as `"2027-01-31"`, or of a `Date` in the local time zone. */
  daily?: string | Date | undefined;
}

export interface PackOptions extends DealOptions {
  /** How many levels to deal. A board that comes twice is kept once, except in a campaign. */
  count: number;
}

/** Levels with their solutions, as plain data in the form that the command and Rust read. */
export interface Pack {
  version: number;
  game: Name;
  levels: PackedLevel[];
  [part: string]: unknown;
}

export interface PackedLevel {
  /** Its place in its campaign. */
  number: number | null;
  /** For `open`. */
  code: string | null;
  /** For `paste`, which deals nothing, but knows no par or budget. */
  board: string;
  solution: string[];
  par: number;
  /** Whether it is proved that nothing beats par. */
  optimal: boolean;
  /** Whether every order of play wins. */
  any_order: boolean;
  /** The moves allowed in all. */
  budget: number | null;
  /** How the `simple` player does. */
  difficulty: Shared.Rating;
}

/** A level code, and what it holds. */
export interface Decoded {
  /** The code as it is written, whatever case and dashes it was given in. */
  code: string;
  spec: Spec;
  seed: string;
}

export interface Abortable {
  /** Stops the work. The promise then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

export interface OpenOptions {
  /** The most bytes that dealing the level may take. A level that needs more throws `over-limit`. */
  memory?: number | undefined;
}

export interface SolveOptions {
  /** The search gives up after this much work. It is 100 million by default: some seconds. */
  effort?: number | undefined;
}

export interface RateOptions {
  /** The casual player of bands and campaigns by default. */
  player?: Shared.Player | undefined;
}

export interface VerifyOptions {
  /** What the server has granted or knows. By default there are no aids and no extra moves. */
  referee?: Shared.Referee | undefined;
  /** The most work that dealing the level may take. It is 200 million by default. */
  effort?: number | undefined;
  /** The most bytes that dealing the level may take. It is 64 MiB by default. */
  memory?: number | undefined;
}

/** A game's settings. Those left out stay as they are. */
export interface Settings {
  /** Whether play goes on past the move budget. */
  calm?: boolean | undefined;
  /** Whether an undo gives its move back. */
  undo_refund?: boolean | undefined;
  /** How many aids may be used, or `null` for any number. */
  aid_limit?: number | null | undefined;
  /** How many undos may be used, or `null` for any number. */
  undo_limit?: number | null | undefined;
  star_rule?: Shared.StarRule | undefined;
}

/** How many more of each to allow. */
export interface Grant {
  moves?: number | undefined;
  aids?: number | undefined;
  undos?: number | undefined;
}
