// Reads the moves of impartial games, and puts them and the rules into words.

import type { Impartial } from "winnable";

import { capital, count } from "../messages";

/** A move's text, in its parts. */
export interface Move {
  text: string;
  row: number | "both";
  /** The counters taken, or the cells advanced, which are negative for a retreat. */
  amount: number;
  /** The counters that are split off as a new row. */
  split: number;
}

export function readMove(text: string): Move {
  const [row, amount, split = 0] = text.split(/[:/]/);
  return {
    text,
    row: row === "both" ? row : Number(row),
    amount: Number(amount),
    split: Number(split),
  };
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export const rowName = (row: number) => LETTERS[row] ?? String(row + 1);

/** Such as "take 3 from row A", or with the `ending` "s", "takes 3 from row A". */
export function moveInWords(
  { row, amount, split }: Move,
  view: Impartial.View,
  ending = "",
): string {
  if (row === "both") return `take${ending} ${amount} from both rows`;
  const where = `row ${rowName(row)}`;
  if (view.rows.length > 0)
    return `${amount > 0 ? "advance" : "retreat"}${ending} ${count(Math.abs(amount), "cell")} in ${where}`;
  if (amount === 0) return `split${ending} the last ${split} off ${where}`;
  const take = `take${ending} ${amount} from`;
  if (split > 0) return `${take} ${where}, splitting off the last ${split} as a new row`;
  return isOctal(view) ? `${take} the end of ${where}` : `${take} ${where}`;
}

export function stepInWords({ player, move }: Impartial.Step, view: Impartial.View): string {
  if (player === 1) return `You ${moveInWords(readMove(move), view)}.`;
  return `The opponent ${moveInWords(readMove(move), view, "s")}.`;
}

/** Whether the rules are an octal game's, in which counters may be taken from inside a row. */
export const isOctal = ({ family }: Impartial.View) => family === "octal";

export const pieceName = (view: Impartial.View) => (isOctal(view) ? "pin" : "counter");

export function rulesInWords(view: Impartial.View): string {
  const ending = `The last move ${view.misere ? "loses" : "wins"}.`;
  const amounts = view.takes
    ?.map(({ count }) => count)
    .join(", ")
    .replace(/, (\d+)$/, " or $1");
  if (view.side)
    return `You are ${capital(view.side)}. Move one of your pieces along its row, with no jumping. ${ending}`;
  if (view.family === "wythoff")
    return `Take any number from one row, or the same number from both. ${ending}`;
  // As in Kayles, the pins may come from anywhere in a row.
  if (view.takes?.every(({ leaves }) => leaves.length === 3))
    return `Take ${amounts} pins that stand side by side. A gap splits the row in two. ${ending}`;
  if (isOctal(view))
    return `Tap a pin to see what can be taken there. A gap splits the row in two. ${ending}`;
  return `Take ${amounts ?? "any number of"} counters from one row. ${ending}`;
}
