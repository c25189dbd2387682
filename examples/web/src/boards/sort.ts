import type { Sort } from "winnable";

import { count } from "../messages";
import type { Box, Point } from "./arrows";
import { Board } from "./board";
import { sortColour } from "./faces";
import type { Scene, Size, Sprite } from "./stage";

const LARGEST_PIECE = 62;
const SMALLEST_PIECE = 16;
/** In pieces: the width that a column takes, and the room above it for its sign. */
const COLUMN_STEP = 1.4;
const HEADROOM = 1.1;
const SMALLEST_SIGN = 13;
const GLASS = 3;
const POUR_STAGGER_MS = 45;
const LANDING_MS = 400;

const SIGNS = {
  lock: "M6 10V7a6 6 0 0 1 12 0v3h3v13H3V10zM9 10h6V7a3 3 0 0 0-6 0z",
  oneWay: "M9 2h6v10h6l-9 10-9-10h6z",
  finished: "M1 13l3-3 5 5L20 4l3 3L9 21z",
};

const GOALS: Record<Sort.View["rule"], string> = {
  free: "Tap a column, then another. The top piece goes to any column with room.",
  ball: "Tap a column, then another. A ball goes onto its own colour, or into an empty column.",
  water: "Tap a column, then another. Water pours onto its own colour, or into an empty column.",
  drain: "Water drains from the bottom of a column, onto its own colour or into an empty column.",
};

const colourName = (colour: number | null) =>
  colour === null ? "hidden" : sortColour(colour).name;
const lockedUntil = (key: number) => `is locked until you finish a column of ${colourName(key)}`;
const columnKey = (id: number) => `column-${id}`;
const pieceKey = (id: number) => `piece-${id}`;

/** What is special about a column, as the end of a sentence. */
function traits({ finished, helper, lock, bound, one_way }: Sort.Column): string[] {
  return [
    finished && "is finished",
    helper && "is a helper, and must end empty",
    lock !== null && lockedUntil(lock),
    bound !== null && `takes only ${colourName(bound)}`,
    one_way && "lets nothing out",
  ].filter((trait) => trait !== false);
}

function label(column: Sort.Column): string {
  const colours = column.pieces.map(({ colour }) => colourName(colour)).reverse();
  const contents = colours.length > 0 ? `from the top ${colours.join(", ")}` : "empty";
  const room = `room for ${column.capacity - colours.length}`;
  return [`Column ${column.id + 1}: ${contents}`, room, ...traits(column)].join("; ");
}

function signs({
  finished,
  lock,
  bound,
  one_way,
}: Sort.Column): Pick<Sprite, "shape" | "colour" | "text">[] {
  if (finished) return [{ shape: SIGNS.finished, colour: "var(--good)" }];
  return [
    ...(lock === null ? [] : [{ shape: SIGNS.lock, colour: sortColour(lock).colour }]),
    ...(bound === null ? [] : [sortColour(bound)]),
    ...(one_way ? [{ shape: SIGNS.oneWay }] : []),
  ];
}

/** Where a piece is as it leaves or enters a column. */
function mouth({ x, y, width, height }: Box, isAtBottom: boolean): Point {
  return { x: x + GLASS, y: isAtBottom ? y + height : y - width };
}

/** The number of columns to a row that gives the largest pieces. */
function arrange(columns: number, tallest: number, room: Size) {
  const options = Array.from({ length: columns }, (_, index) => {
    const perRow = Math.ceil(columns / (index + 1));
    const rows = Math.ceil(columns / perRow);
    const wide = Math.min(LARGEST_PIECE, room.width / (perRow * COLUMN_STEP));
    const high = Math.min(wide, (room.height - 2 * GLASS) / (rows * (tallest + HEADROOM)));
    return { perRow, rows, wide, high };
  });
  const { perRow, rows, wide, high } = options.reduce((best, next) =>
    next.high > 1.1 * best.high ? next : best,
  );
  const size = Math.max(SMALLEST_PIECE, Math.floor(high));
  return { perRow, rows, size, step: Math.max(size, Math.min(wide, 1.25 * size)) * COLUMN_STEP };
}

export class SortBoard extends Board<"sort"> {
  override readonly deadEnd = "Nothing can move.";

  protected layOut(room: Size): Scene {
    const { columns, rule } = this.view;
    const tallest = Math.max(...columns.map(({ capacity }) => capacity));
    const { perRow, rows, size, step } = arrange(columns.length, tallest, room);
    const rowHeight = (tallest + HEADROOM) * size;
    const [hintedFrom, hintedTo] = this.hinted?.split(">").map(Number) ?? [];
    const hinted = this.picked === hintedFrom ? hintedTo : hintedFrom;
    const moves = this.picked === null ? [] : this.seat.game.moves();

    const sprites = columns.flatMap((column, index): Sprite[] => {
      const { id, capacity, pieces } = column;
      const row = Math.floor(index / perRow);
      const indent = (perRow - Math.min(perRow, columns.length - row * perRow)) / 2;
      const x = Math.round((indent + (index % perRow) + 0.5) * step - size / 2);
      const floor = Math.round((row + 1) * rowHeight);
      const top = floor - (capacity + 0.25) * size;
      const isPicked = id === this.picked;
      const isLocked = column.lock !== null;
      const glass: Sprite = {
        key: columnKey(id),
        ...{ x: x - GLASS, y: top, width: size + 2 * GLASS, height: floor + GLASS - top },
        look: [
          "glass",
          rule,
          isPicked && "picked",
          id === hinted && "hinted",
          id === hintedTo && id !== hinted && "aimed-at",
          moves.includes(`${this.picked}>${id}`) && "open",
          column.helper && "helper",
          column.bound !== null && "bound",
        ],
        colour: column.bound === null ? undefined : sortColour(column.bound).colour,
        label: label(column),
        isPicked,
        tap: () => this.#tap(column),
      };
      const contents = pieces.map(({ id, colour }, height) => ({
        ...(colour === null ? { text: "?" } : sortColour(colour)),
        ...{
          key: pieceKey(id),
          x,
          y: floor - (height + 1) * size,
          width: size,
          height: size,
          layer: 1,
        },
        look: ["piece", rule, height === 0 && "lowest", isPicked && "lifted", isLocked && "locked"],
      }));
      const side = Math.max(SMALLEST_SIGN, 0.5 * size);
      const marks = [{ text: String(id + 1) }, ...signs(column)].map((sign, place, all) => ({
        ...sign,
        ...{
          x: x + size / 2 + (place - all.length / 2) * side,
          y: top - 1.15 * side,
          width: side,
          height: side,
        },
        key: `sign-${id}-${place}`,
        look: ["sign", isPicked && "lifted"],
      }));
      return [glass, ...contents, ...marks];
    });
    return { width: perRow * step, height: rows * rowHeight + GLASS, sprites };
  }

  #tap(column: Sort.Column): void {
    const { game } = this.seat;
    const from = this.picked;
    if (from !== null && from !== column.id) {
      const move = `${from}>${column.id}`;
      const isRefused = game.check(move) !== null;
      // After a refusal the tap is taken as a change of mind, if this column can move.
      if (isRefused) this.#pick(this.#canMove(column) ? column.id : null);
      return this.seat.play(move);
    }
    if (from === column.id) {
      this.#pick(null);
      this.seat.say("");
    } else if (this.#canMove(column)) {
      this.#pick(column.id);
      this.seat.say(`Column ${column.id + 1}. Now tap where it goes.`);
    } else {
      this.stage.shake(columnKey(column.id));
      const isHeld = column.lock !== null || column.one_way || column.finished;
      const plain = column.pieces.length > 0 ? "has nowhere to go" : "is empty";
      const reason = isHeld ? traits({ ...column, helper: false, bound: null })[0] : plain;
      if (game.status === "playing") this.seat.say(`That column ${reason}.`);
    }
  }

  #canMove({ id }: Sort.Column): boolean {
    const { game } = this.seat;
    return game.status === "playing" && game.moves().some((move) => move.startsWith(`${id}>`));
  }

  #pick(column: number | null): void {
    this.picked = column;
    this.stage.draw();
  }

  protected animate(change: Sort.Change, isUndo: boolean): void {
    const pieces = this.view.columns.flatMap((column) => column.pieces.map(({ id }) => id));
    if (change.kind === "shuffled")
      return pieces.forEach((id) => this.stage.flip(pieceKey(id), 6 * id));
    if (change.kind !== "moved") this.stage.appear(columnKey(change.column));
    const poured = change.kind === "moved" ? change.pieces : [];
    for (const id of pieces) if (!poured.includes(id)) this.stage.glide(pieceKey(id));
    if (change.kind !== "moved") return;

    const [from, to] = [change.from, change.to].map((id) => this.stage.boxOf(columnKey(id)));
    if (!from || !to) return;
    const isDrain = this.view.rule === "drain";
    const via = [mouth(from, isDrain && !isUndo), mouth(to, isDrain && isUndo)];
    for (const [index, id] of poured.entries())
      this.stage.glide(pieceKey(id), via, index * POUR_STAGGER_MS);
    for (const id of change.revealed) this.stage.flip(pieceKey(id));
    for (const id of change.unlocked) this.stage.bounce(columnKey(id), LANDING_MS);
    if (change.finishes_column) this.stage.appear(`sign-${change.to}-1`, LANDING_MS);
  }

  goal(): string {
    const special = this.view.columns.find(
      (column) => !column.finished && traits(column).length > 0,
    );
    return special
      ? `Sort the colours. Column ${special.id + 1} ${traits(special)[0]}.`
      : GOALS[this.view.rule];
  }

  describeMove(move: string): string {
    const [from, to] = move.split(">").map(Number);
    return `move from column ${from + 1} to column ${to + 1}`;
  }

  describeChange(change: Sort.Change): string {
    if (change.kind === "shuffled") return "The pieces are shuffled.";
    if (change.kind !== "moved")
      return change.kind === "column-removed"
        ? "The extra column is gone."
        : "You have another column.";
    const moved = `Moved ${count(change.pieces.length, `${colourName(change.colour)} piece`)} to column ${change.to + 1}.`;
    return [
      moved,
      change.finishes_column && "It is finished.",
      change.unlocked.length > 0 && "A lock opens.",
    ]
      .filter(Boolean)
      .join(" ");
  }

  /** A column is picked only if it can move, so the cause lies with the other one. */
  override explainRefusal(reason: string, move: string): string | undefined {
    const to = this.view.columns.at(Number(move.split(">")[1]));
    if (reason === "full") return "That column is full.";
    if (reason === "locked" && to?.lock != null) return `That column ${lockedUntil(to.lock)}.`;
    if (reason === "bound" && to) return `That column takes only ${colourName(to.bound)}.`;
    if (reason === "mismatch")
      return "A piece goes only onto its own colour, or into an empty column.";
    return undefined;
  }

  override nameAid(aid: string): string {
    if (aid.startsWith("shuffle")) return "Shuffle";
    return aid === "+" ? "Add a column" : "Add a helper";
  }
}
