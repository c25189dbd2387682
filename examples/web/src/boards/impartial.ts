// Nim and its relatives. A tap previews a move, and a second tap plays it. The opponent's reply
// comes in the same change, and is shown after a pause.

import type { Impartial } from "winnable";

import { h, pause } from "../dom";
import { capital } from "../messages";
import { Board } from "./board";
import {
  counterKey,
  layOutCounters,
  layOutPawns,
  pawnKey,
  spanOf,
  type Choice,
} from "./impartial-scene";
import { showWhy } from "./impartial-why";
import {
  isOctal,
  moveInWords,
  readMove,
  rulesInWords,
  stepInWords,
  type Move,
} from "./impartial-words";
import type { Scene, Size } from "./stage";

/** How long the result of the player's move stays, and then how long the reply is marked. */
const TURN_PAUSE_MS = 450;
const REPLY_PAUSE_MS = 750;

/** The view with a step of a change taken back. */
function before(view: Impartial.View, { shifts }: Impartial.Step): Impartial.View {
  const old = (id: string, now: number) => shifts.find((shift) => shift.id === id)?.before ?? now;
  const pawn = ({ id, cell }: Impartial.Pawn) => ({ id, cell: old(id, cell) });
  return {
    ...view,
    heaps: view.heaps.map(({ id, size }) => ({ id, size: old(id, size) })),
    rows: view.rows.map((row) => ({ ...row, white: pawn(row.white), black: pawn(row.black) })),
  };
}

export class ImpartialBoard extends Board<"impartial"> {
  override readonly deadEnd = null;
  override readonly tools = h("div", { class: "tools" });
  /** The position between the player's move and the reply, while that is shown. */
  #midTurn: Impartial.View | null = null;
  #choice: Choice | null = null;
  /** The other moves that the last tap could mean, and that tap's place. */
  #options: Choice[] = [];
  #tapped = "";
  /** The most that each row has held, so that rows stay in place as they shrink. */
  readonly #lengths: number[] = [];

  protected layOut(room: Size): Scene {
    const view = this.#midTurn ?? this.view;
    for (const [row, { size }] of view.heaps.entries())
      this.#lengths[row] = isOctal(view) ? size : Math.max(size, this.#lengths[row] ?? 0);
    const marks = {
      choice: this.#choice,
      look: this.#midTurn ? "reply" : this.hinted ? "chosen hinted" : "chosen",
      tap: (row: number, cell: number) => this.#tap(row, cell),
    };
    if (view.rows.length > 0) return layOutPawns(view, room, marks, this.#side, this.#moves());
    return layOutCounters(view, room, marks, this.#lengths);
  }

  get #side(): Impartial.Side {
    return this.view.side ?? "white";
  }

  #moves(): Move[] {
    return this.seat.game.moves().map(readMove);
  }

  /** The legal moves that a tap can mean: those that start at its place, or else that cover it. */
  #choicesAt(row: number, cell: number): Choice[] {
    const moves = this.#moves().filter((move) => move.row === row || move.row === "both");
    const choices: Choice[] = moves.map((move) => ({ move, side: this.#side }));
    // Taking from the left end of a row is the same move as taking from the right.
    if (isOctal(this.view))
      choices.push(
        ...choices
          .filter(({ move }) => move.split === 0 && move.amount < this.view.heaps[row].size)
          .map((choice) => ({ ...choice, isFromLeft: true })),
      );
    const span = (choice: Choice) => spanOf(choice, row, this.view);
    const starting = choices.filter((choice) => span(choice).start === cell);
    if (starting.length > 0) return starting.sort((a, b) => a.move.amount - b.move.amount);
    return choices
      .filter((choice) => span(choice).start < cell && cell < span(choice).end)
      .slice(0, 1);
  }

  #tap(row: number, cell: number): void {
    if (this.seat.game.status !== "playing") return;
    const span = this.#choice && spanOf(this.#choice, row, this.view);
    const isOnHint = this.hinted !== null && span !== null && span.start <= cell && cell < span.end;
    if (this.#choice && (isOnHint || this.#tapped === `${row},${cell}`))
      return this.seat.play(this.#choice.move.text);

    this.hinted = null;
    this.#tapped = `${row},${cell}`;
    this.#options = this.#choicesAt(row, cell);
    this.#preview(this.#options.at(0) ?? null);
  }

  #preview(choice: Choice | null): void {
    this.#choose(choice);
    if (choice)
      this.seat.say(
        `${capital(moveInWords(choice.move, this.view))}? Tap it again, or press Play.`,
      );
    else this.seat.say(`No move is possible there. ${rulesInWords(this.view)}`);
  }

  #choose(choice: Choice | null): void {
    this.#choice = choice;
    const hadFocus = this.tools.contains(document.activeElement);
    const options =
      this.#options.length < 2
        ? []
        : this.#options.map((option) => {
            const { row, amount } = option.move;
            const label =
              row === "both" ? `${amount} from both` : amount === 0 ? "Split" : `Take ${amount}`;
            return h(
              "button",
              { "aria-pressed": String(option === choice), onclick: () => this.#preview(option) },
              label,
            );
          });
    const onclick = () => choice && this.seat.play(choice.move.text);
    const canPlay = choice !== null && this.#midTurn === null;
    const play = h("button", { class: "primary", disabled: !canPlay, onclick }, "Play");
    this.tools.replaceChildren(...options, play);
    this.stage.draw();
    if (hadFocus && canPlay) play.focus();
    else if (hadFocus) this.stage.focus();
  }

  override reset(): void {
    this.#midTurn = null;
    this.mark(null);
  }

  override mark(move: string | null): void {
    this.hinted = move;
    [this.#options, this.#tapped] = [[], ""];
    this.#choose(move === null ? null : { move: readMove(move), side: this.#side });
  }

  override async show(changes: Impartial.Change[]): Promise<void> {
    const change = changes.at(-1);
    const [own, reply] = [change?.steps.at(0), change?.steps.at(1)];
    if (!change || change.undo || !own || !reply) return super.show(changes);

    const midTurn = (this.#midTurn = before(this.view, reply));
    const narrate = (text: string) => this.seat.isShowingSolution || this.seat.say(text);
    this.mark(null);
    this.animate({ undo: false, steps: [own] });
    narrate(stepInWords(own, midTurn));
    await pause(TURN_PAUSE_MS);
    // Whatever draws another position meanwhile ends the showing of this one.
    if (this.#midTurn !== midTurn) return;
    this.#choose({ move: readMove(reply.move), side: this.#side === "white" ? "black" : "white" });
    this.stage.pointAt("reply");
    narrate(stepInWords(reply, midTurn));
    await pause(REPLY_PAUSE_MS);
    if (this.#midTurn === midTurn) await super.show([{ undo: false, steps: [reply] }]);
  }

  protected animate({ steps }: Impartial.Change): void {
    for (const { id, before, after } of steps.flatMap(({ shifts }) => shifts)) {
      this.stage.glide(pawnKey(id));
      for (let cell = after; cell < before; cell++) this.stage.vanish(counterKey(id, cell));
      for (let cell = before; cell < after; cell++) this.stage.appear(counterKey(id, cell));
    }
  }

  goal(): string {
    return rulesInWords(this.view);
  }

  describeMove(move: string): string {
    return `${moveInWords(readMove(move), this.view)}. Tap what is marked, or press Play`;
  }

  describeChange({ steps }: Impartial.Change): string {
    const ending = `The last move ${this.view.misere ? "loses" : "wins"}.`;
    const turn = this.seat.game.status === "playing" ? "Your turn." : ending;
    return [...steps.map((step) => stepInWords(step, this.view)), turn].join(" ");
  }

  override explain(): HTMLElement[] {
    const explanation = this.seat.game.explain();
    return explanation ? showWhy(explanation, this.view) : [h("p", {}, "Nobody knows who wins.")];
  }
}
