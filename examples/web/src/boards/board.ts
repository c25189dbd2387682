// What a game's board must do. It draws from the library's view and animates from its changes.
// Whether a move is legal, and what it does, is always the library's to say.

import type { Change, Game, Name, View } from "winnable";

import type { Action } from "../dom";
import { Stage, type Scene, type Size } from "./stage";

/** The player's place at the table. */
export interface Seat<N extends Name = Name> {
  readonly game: Game<N>;
  /** Whether taps are to be ignored, because a move or the solution is being shown. */
  readonly isLocked: boolean;
  readonly isShowingSolution: boolean;
  play(moves: string | string[]): void;
  say(text: string): void;
}

export abstract class Board<N extends Name = Name> {
  protected readonly seat: Seat<N>;
  readonly stage: Stage;
  /** What to say when no move is left, or `null` if that is a defeat. */
  readonly deadEnd: string | null = "No move is left.";
  /** Controls of the board's own, to go beneath it. */
  readonly tools: HTMLElement | null = null;
  /** The piece that the player has picked up, in games whose moves take two taps. */
  protected picked: number | null = null;
  protected hinted: string | null = null;

  constructor(seat: Seat<N>) {
    this.seat = seat;
    this.stage = new Stage({
      layOut: (room) => this.layOut(room),
      isLocked: () => seat.isLocked,
      cancel: () => {
        this.reset();
        if (seat.game.status === "playing") seat.say(this.goal());
      },
    });
  }

  protected get view(): View<N> {
    return this.seat.game.view;
  }

  /** Every piece, and where it lies in the room that there is. */
  protected abstract layOut(room: Size): Scene;

  /** Animates a change. The stage already shows its result. */
  protected abstract animate(change: Change<N>, isUndo: boolean): void;

  /** What the player is to do, in a sentence or two. */
  abstract goal(): string;

  /** A move as an order, such as "match the two red dragons". */
  abstract describeMove(move: string): string;

  abstract describeChange(change: Change<N>): string;

  /** The library's `reason` for refusing a move, in the player's terms. */
  explainRefusal?(reason: string, move: string): string | undefined;

  /** The label of an aid. One with no label is not offered. */
  nameAid?(aid: string): string | undefined;

  /** Who wins from here and why, in the games where the library can tell. */
  explain?(): HTMLElement[];

  /** Choices of how the board is drawn. */
  settings?(): Action[];

  /** Draws the position, with nothing picked or marked. */
  reset(): void {
    this.picked = this.hinted = null;
    this.stage.draw();
  }

  mark(move: string | null): void {
    this.picked = null;
    this.hinted = move;
    this.stage.draw();
  }

  /** Shows moves that were just played. Play goes on when it resolves. */
  async show(changes: Change<N>[], isUndo = false): Promise<void> {
    this.reset();
    for (const change of changes) this.animate(change, isUndo);
  }
}
