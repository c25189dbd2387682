import { WinnableError } from "./error.js";
import type * as Shared from "./generated/shared.js";
import { Host, type Request } from "./host.js";
import { checked } from "./options.js";
import type {
  Abortable,
  Change,
  Explanation,
  Grant,
  Hint,
  Move,
  Name,
  RateOptions,
  Save,
  Seed,
  Settings,
  SolveOptions,
  State,
  Status,
  View,
} from "./types.js";

/** @internal */
export type StateReply<N extends Name> = State<N> & {
  code?: string;
  change?: Change<N>;
  changes?: Change<N>[];
};

/** A game of any of these kinds. Testing its `game` tells TypeScript which. */
export type AnyGame<N extends Name = Name> = { [One in N]: Game<One> }[N];
/** One that was dealt, and so has a code. */
export type DealtGame<N extends Name = Name> = AnyGame<N> & { readonly code: string };

const text = (move: unknown) => (typeof move === "number" ? String(move) : move);
const naming = (moves: Move | readonly Move[]) =>
  Array.isArray(moves) ? { moves: moves.map(text) } : { move: text(moves) };

/**
 * A level being played. Whatever it refuses throws a `WinnableError`, and leaves it as it was.
 * Calls that move pieces return their changes, in the order to show them.
 */
export class Game<N extends Name = Name> {
  /** The game's name. */
  readonly game: N;
  /** The text that deals this level again, or `null` after `load` and `paste`: a save has none. */
  readonly code: string | null;
  readonly #host: Host;
  #state: State<N> | undefined;

  /** @internal */
  constructor(host: Host, reply: StateReply<N>) {
    this.game = reply.game;
    this.code = reply.code ?? null;
    this.#host = host;
    this.#adopt(reply);
    // Vue leaves a frozen object alone. Behind its proxy, the private fields could not be reached.
    Object.freeze(this);
  }

  /** The board, the counters and the score. It is a new object after each change. */
  get state(): State<N> {
    return (this.#state ??= this.#host.ask<State<N>>({ do: "state" }));
  }

  /** Everything needed to draw the board. */
  get view(): View<N> {
    return this.state.view;
  }

  /** `failed` means that the move budget is spent, and `stuck` that no move is legal. */
  get status(): Status {
    return this.state.status;
  }

  /**
   * Plays a move or an aid. Of a list, all or none are played, and one undo takes them back.
   * `keep` is for an aid that was paid for: no undo or restart takes it away.
   */
  play(moves: Move | readonly Move[], options: { keep?: boolean } = {}): Change<N>[] {
    return this.#change({ ...checked(options), do: "play", ...naming(moves) });
  }

  /** The error that `play` would throw, or `null` if it would play the moves. */
  check(moves: Move | readonly Move[]): WinnableError | null {
    const request = { do: "check", ...naming(moves) };
    const { why } = this.#host.ask<{ why: Shared.AnyError | null }>(request);
    return why && new WinnableError(why.kind, why.message, why);
  }

  undo(): Change<N>[] {
    return this.#change({ do: "undo" });
  }

  redo(): Change<N>[] {
    return this.#change({ do: "redo" });
  }

  restart(): void {
    this.#change({ do: "restart" });
  }

  /** The moves that can be played now: the first 100,000, unless you give another `limit`. */
  moves(options: { limit?: number } = {}): string[] {
    return this.#host.ask<{ moves: string[] }>({ ...checked(options), do: "moves" }).moves;
  }

  /** The game's aids, such as a shuffle or an extra column, to pass to `play`. */
  aids(options: { seed?: Seed } = {}): string[] {
    return this.#host.ask<{ aids: string[] }>({ ...checked(options), do: "aids" }).aids;
  }

  /** The moves played, as `verify` takes them. */
  history(): string[] {
    return this.#host.ask<{ history: string[] }>({ do: "history" }).history;
  }

  /** Advice on the position. Once a hint names a move, following the hints ends in a win. */
  hint(): Hint {
    this.#state = undefined;
    return this.#host.tell<{ hint: Hint }>({ do: "hint" }).hint;
  }

  /** As `hint`. Play may go on meanwhile: the advice is for the position when it comes. */
  async hintAsync(options: Abortable = {}): Promise<Hint> {
    const { signal } = checked(options);
    const { hint } = await this.#host.tellInSlices<{ hint: Hint }>({ do: "hint" }, signal);
    this.#state = undefined;
    return hint;
  }

  /** Whether the game can still be won in the moves left. It counts no hint. */
  outlook(): Shared.Outlook {
    return this.#host.ask<{ outlook: Shared.Outlook }>({ do: "outlook" }).outlook;
  }

  /** As `outlook`, for the position when the answer comes. */
  async outlookAsync(options: Abortable = {}): Promise<Shared.Outlook> {
    const { signal } = checked(options);
    const reply = this.#host.askInSlices<{ outlook: Shared.Outlook }>({ do: "outlook" }, signal);
    return (await reply).outlook;
  }

  /** Searches for a whole winning line, whatever moves are left. It counts no hint. */
  solve(options: SolveOptions = {}): Shared.Conclusion {
    return this.#host.ask({ ...checked(options), do: "solve" });
  }

  /** As `solve`, for the position at the time of the call. */
  async solveAsync(options: SolveOptions & Abortable = {}): Promise<Shared.Conclusion> {
    const { signal, ...limits } = checked(options);
    const copy = new Host(this.#host.engine);
    copy.tell({ do: "paste", game: this.game, board: this.state.board });
    try {
      return await copy.askInSlices({ ...limits, do: "solve" }, signal);
    } finally {
      copy.engine.release(copy);
    }
  }

  /**
   * For a tutorial: who wins an impartial game from here and why, or how light chasing solves a
   * classic Lights Out board. It is `null` in other games, and it counts no hint.
   */
  explain(): Explanation<N> | null {
    return this.#host.ask<{ explanation: Explanation<N> | null }>({ do: "explain" }).explanation;
  }

  /** How a simulated player does on the level, from its start. */
  rate(options: RateOptions = {}): Shared.Rating {
    return this.#host.ask({ ...checked(options), do: "rate" });
  }

  /** As `rate`. */
  async rateAsync(options: RateOptions & Abortable = {}): Promise<Shared.Rating> {
    const { signal, ...choice } = checked(options);
    return this.#host.askInSlices({ ...choice, do: "rate" }, signal);
  }

  set(settings: Settings): void {
    this.#change({ ...checked(settings), do: "set" });
  }

  /** Allows more moves, aids or undos, as when the player has bought them. */
  grant(more: Grant): void {
    this.#change({ ...checked(more), do: "grant" });
  }

  /**
   * Starts showing the solution: each `redo` plays a move of it, and the win earns no stars. The
   * game restarts if no line is known from here, so ask for a hint first.
   */
  playback(): void {
    this.#change({ do: "playback" });
  }

  /** The game as plain data, for `load`. */
  save(): Save {
    return this.#host.ask<{ save: Save }>({ do: "save" }).save;
  }

  /** The position as an SVG picture, with the move `highlight` marked. */
  svg(options: { highlight?: string | undefined } = {}): string {
    return this.#host.ask<{ svg: string }>({ ...checked(options), do: "svg" }).svg;
  }

  #change(request: Request): Change<N>[] {
    return this.#adopt(this.#host.tell<StateReply<N>>(request));
  }

  #adopt(reply: StateReply<N>): Change<N>[] {
    const changes = reply.changes ?? (reply.change === undefined ? [] : [reply.change]);
    delete reply.code;
    delete reply.change;
    delete reply.changes;
    this.#state = reply;
    return changes;
  }
}
