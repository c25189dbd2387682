// Lays out an impartial game: rows of counters, or Northcott's rows with two pieces each.

import type { Impartial } from "winnable";

import { count } from "../messages";
import { isOctal, pieceName, rowName, type Move } from "./impartial-words";
import type { Scene, Size, Sprite } from "./stage";

/** A move as it is marked on the board. */
export interface Choice {
  move: Move;
  side: Impartial.Side;
  isFromLeft?: boolean;
}

export interface Marks {
  choice: Choice | null;
  /** The CSS classes of what the choice marks. */
  look: string;
  tap(row: number, cell: number): void;
}

const LARGEST_CELL = 68;
const SMALLEST_CELL = 28;
/** A row is folded into several lines only to keep its counters this large. */
const COMFORTABLE_CELL = 42;
const NAME_WIDTH = 30;
const ROW_GAP = 8;

export const counterKey = (row: string, cell: number) => `counter-${row}-${cell}`;
export const pawnKey = (id: string) => `pawn-${id}`;

/** The counters of a row that a move takes, or the cell that it moves a piece to. */
export function spanOf({ move, side, isFromLeft }: Choice, row: number, view: Impartial.View) {
  if (move.row !== row && move.row !== "both") return { start: -1, end: -1 };
  if (view.rows.length > 0) {
    const start = view.rows[row][side].cell + (side === "white" ? move.amount : -move.amount);
    return { start, end: start + 1 };
  }
  const end = isFromLeft ? move.amount : view.heaps[row].size - move.split;
  return { start: end - move.amount, end };
}

function nameSprite(row: number, y: number, height: number, size?: number): Sprite {
  const text = size === undefined ? rowName(row) : `${rowName(row)}\n${size}`;
  return { key: `name-${row}`, x: 0, y, width: NAME_WIDTH, height, look: ["row-name"], text };
}

/** The counters to a line, and their size. Rows are folded until that is the size `wanted`. */
function fold(lengths: number[], room: Size, wanted: number) {
  const longest = Math.max(1, ...lengths);
  let best = { perLine: longest, cell: 0 };
  for (let perLine = longest; perLine > 0 && best.cell < wanted; perLine--) {
    const lines = lengths.reduce((sum, length) => sum + Math.ceil(length / perLine), 0);
    const high = (room.height - ROW_GAP * lengths.filter(Boolean).length) / Math.max(1, lines);
    // Too many counters scroll down, and never sideways.
    const cell = Math.min((room.width - NAME_WIDTH) / perLine, Math.max(SMALLEST_CELL, high));
    if (cell > best.cell) best = { perLine, cell };
  }
  return { perLine: best.perLine, cell: Math.floor(Math.min(LARGEST_CELL, best.cell)) };
}

export function layOutCounters(
  view: Impartial.View,
  room: Size,
  marks: Marks,
  lengths: number[],
): Scene {
  // A folded row of pins looks split, and hides which pins are side by side.
  const wanted = isOctal(view) ? SMALLEST_CELL : COMFORTABLE_CELL;
  const { perLine, cell } = fold(lengths.slice(0, view.heaps.length), room, wanted);
  const width = NAME_WIDTH + perLine * cell;
  const sprites: Sprite[] = [];
  let top = 0;
  for (const [row, { id, size }] of view.heaps.entries()) {
    if (lengths[row] === 0) continue;
    const height = Math.ceil(lengths[row] / perLine) * cell;
    sprites.push(
      { key: `shelf-${row}`, x: 0, y: top, width, height, look: ["shelf"] },
      nameSprite(row, top, height, size),
    );
    const span = marks.choice && spanOf(marks.choice, row, view);
    for (let index = 0; index < size; index++) {
      // A split that takes nothing marks the counter at which the new row starts.
      const isMarked =
        span !== null && span.start <= index && index < Math.max(span.end, span.start + 1);
      sprites.push({
        key: counterKey(id, index),
        ...{
          x: NAME_WIDTH + (index % perLine) * cell,
          y: top + Math.floor(index / perLine) * cell,
          width: cell,
          height: cell,
        },
        look: ["counter", isOctal(view) && "pin", isMarked && marks.look],
        label: `Row ${rowName(row)}, ${pieceName(view)} ${index + 1} of ${size}`,
        isPicked: isMarked,
        tap: () => marks.tap(row, index),
      });
    }
    top += height + ROW_GAP;
  }
  return { width, height: Math.max(0, top - ROW_GAP), sprites };
}

export function layOutPawns(
  view: Impartial.View,
  room: Size,
  marks: Marks,
  side: Impartial.Side,
  moves: Move[],
): Scene {
  const longest = Math.max(...view.rows.map(({ length }) => length));
  const fit = Math.min(
    (room.width - NAME_WIDTH) / longest,
    room.height / view.rows.length - ROW_GAP,
  );
  const cell = Math.floor(Math.max(SMALLEST_CELL, Math.min(LARGEST_CELL, fit)));
  const sprites = view.rows.flatMap((pieces, row) => {
    const y = row * (cell + ROW_GAP);
    const box = (index: number) => ({ x: NAME_WIDTH + index * cell, y, width: cell, height: cell });
    const marked = marks.choice && spanOf(marks.choice, row, view).start;
    const reachable = new Map(moves.map((move) => [spanOf({ move, side }, row, view).start, move]));
    const cells = Array.from({ length: pieces.length }, (_, index): Sprite => {
      const move = reachable.get(index);
      const owner = (["white", "black"] as const).find((colour) => pieces[colour].cell === index);
      let about = owner ? `${owner === side ? "your" : "the opponent's"} piece` : "out of reach";
      if (move)
        about = `${count(Math.abs(move.amount), "cell")} ${move.amount > 0 ? "forward" : "back"}`;
      return {
        ...box(index),
        key: `cell-${row}-${index}`,
        look: [
          "cell",
          (row + index) % 2 === 1 && "dark",
          move && "open",
          index === marked && marks.look,
        ],
        label: `Row ${rowName(row)}, cell ${index + 1}: ${about}`,
        isBlocked: !move,
        isPicked: index === marked,
        tap: () => marks.tap(row, index),
      };
    });
    const pawns = (["white", "black"] as const).map((colour) => ({
      ...box(pieces[colour].cell),
      key: pawnKey(pieces[colour].id),
      layer: 1,
      look: ["pawn", colour],
      text: colour === side ? "You" : undefined,
    }));
    return [nameSprite(row, y, cell), ...cells, ...pawns];
  });
  return {
    width: NAME_WIDTH + longest * cell,
    height: view.rows.length * (cell + ROW_GAP) - ROW_GAP,
    sprites,
  };
}
