// Reads the moves of impartial games, and puts them and the library's explanation into words.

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

/** Its octal code, which is how the library writes its rules. */
const KAYLES = "0.77";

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
  if (amount === 0) return `split${ending} ${split} off ${where}`;
  return `take${ending} ${amount} from ${where}${split > 0 ? `, splitting off ${split}` : ""}`;
}

export function stepInWords({ player, move }: Impartial.Step, view: Impartial.View): string {
  if (player === 1) return `You ${moveInWords(readMove(move), view)}.`;
  return `The opponent ${moveInWords(readMove(move), view, "s")}.`;
}

/** Whether the rules are an octal game's, in which counters may be taken from inside a row. */
export const isOctal = ({ family }: Impartial.View) => family === "octal";

export function rulesInWords(view: Impartial.View): string {
  const ending = `The last move ${view.misere ? "loses" : "wins"}.`;
  const amounts = view.takes?.join(", ").replace(/, (\d+)$/, " or $1");
  if (view.side)
    return `You are ${capital(view.side)}. Move one of your pieces along its row, with no jumping. ${ending}`;
  if (view.family === "wythoff")
    return `Take any number from one row, or the same number from both. ${ending}`;
  if (view.rules.split(" ").includes(KAYLES))
    return `Take one pin, or two side by side. A gap splits the row in two. ${ending}`;
  if (isOctal(view))
    return `Tap a counter to see what can be taken there. A gap splits the row in two. ${ending}`;
  return `Take ${amounts ?? "any number of"} counters from one row. ${ending}`;
}

function valueInWords(view: Impartial.View): string {
  if (view.side) return "the gap between its pieces";
  return isOctal(view) || view.takes
    ? "the size of the Nim row that plays like it"
    : "its number of counters";
}

const MISERE_ENDING =
  "Only the end differs in a misère game: once no row would have more than 1, leave an odd number of them.";

/** The fact that decides the game, and then any background to it. */
function argumentInWords(argument: Impartial.Argument, view: Impartial.View): string[] {
  switch (argument.kind) {
    case "game-over":
      return ["No move is left"];
    case "nim-sum":
      return [
        `${argument.values.join(" ⊕ ")} = ${argument.sum}`,
        `Each row has a value: ${valueInWords(view)}. ⊕ adds values in binary, with no carrying. From a sum of zero, every move leads to another sum. From any other sum, some move leads to zero. So leave your opponent zero each turn.`,
        ...(view.misere ? [MISERE_ENDING] : []),
      ];
    case "misere-ending":
      return [
        `The end is near, with ${count(argument.ones, "row")} of 1 and ${argument.larger_heap === null ? "no" : "one"} longer row`,
        "Leave an odd number of rows of 1 and nothing else, and your opponent must take the last.",
      ];
    case "golden-ratio":
      return [
        `Rows that differ by ${argument.difference} are lost only if the shorter has ${argument.lost_at}`,
        "That is the difference times the golden ratio, 1.618…, rounded down. Leave your opponent such a pair each turn.",
      ];
    case "misere-values":
      return [`The rows play like misère Nim rows of ${argument.values.join(", ")}`, MISERE_ENDING];
    case "misere-quotient":
      return [
        argument.stand_in.length > 0
          ? `The rows have the same winner as rows of ${argument.stand_in.join(", ")}`
          : "The rows have the same winner as an empty table",
      ];
    case "misere-search":
      return ["Every line of play has been searched"];
  }
}

export function explanationInWords(
  { wins, move, argument }: Impartial.Explanation,
  view: Impartial.View,
): string[] {
  const [fact, ...background] = argumentInWords(argument, view);
  let outcome = wins ? "you have won" : "you lose against perfect play";
  if (move !== null) outcome = `you can win: ${moveInWords(readMove(move), view)}`;
  return [`${fact}, so ${outcome}.`, ...background];
}
