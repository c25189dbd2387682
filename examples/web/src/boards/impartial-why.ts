// Shows the library's explanation of who wins an impartial game, with its working.

import type { Impartial } from "winnable";

import { h } from "../dom";
import { capital, count } from "../messages";
import { moveInWords, pieceName, readMove, rowName } from "./impartial-words";

/** A paragraph, or a table. */
type Part = string | HTMLElement;

const NIM_SUM =
  "⊕ adds values in binary, with no carrying. From a sum of zero, every move leads to another sum. From any other sum, some move leads to zero. So leave your opponent zero each turn.";
const MISERE_ENDING =
  "Only the end differs in a misère game: once no row would have a value above 1, leave an odd number of 1s.";
const NO_VALUES =
  "Rows have no values to add up in this misère game. Instead, its positions fall into classes that always play alike, and the winner of each class has been worked out.";

const sizesOf = ({ heaps }: Impartial.View) => heaps.map(({ size }) => size);

/** Whether a row's value may differ from its size. */
const hasOwnValues = ({ takes }: Impartial.View) => takes !== null;

/** The dialog hides the board, so each row is listed with its value, and then comes their sum. */
function working(values: number[], view: Impartial.View, sum?: number): Part[] {
  const digits = Math.max(...values).toString(2).length;
  const line = (tag: "th" | "td", name: string, size: string, ...rest: string[]) => {
    const texts = hasOwnValues(view) ? [name, size, ...rest] : [name, ...rest];
    return h("tr", {}, ...texts.map((text) => h(tag, {}, text)));
  };
  const valued = (name: string, size: string, value: number) =>
    line("td", name, size, String(value), value.toString(2).padStart(digits, "0"));
  const sizes = sizesOf(view);
  const rows = values.map(
    (value, row) => sizes[row] !== 0 && valued(rowName(row), String(sizes[row]), value),
  );
  let meaning = view.side ? "the gap between its pieces" : "its number of counters";
  if (hasOwnValues(view)) meaning = "the size of the Nim row that plays like it";
  return [
    h(
      "table",
      {},
      h("thead", {}, line("th", "Row", `${capital(pieceName(view))}s`, "Value", "Binary")),
      h("tbody", {}, ...rows),
      sum !== undefined && h("tfoot", {}, valued("⊕", "", sum)),
    ),
    `A row's value is ${meaning}. ${NIM_SUM}`,
    ...(view.misere ? [MISERE_ENDING] : []),
  ];
}

function pairLeft(text: string, view: Impartial.View): string {
  const { row, amount } = readMove(text);
  const left = sizesOf(view).map((size, at) =>
    row === "both" || row === at ? size - amount : size,
  );
  return left.includes(0)
    ? "That takes the last counter."
    : `That leaves ${left.join(" and ")}, which is a lost pair.`;
}

function standInWords(standIn: number[], view: Impartial.View): string {
  if (standIn.length === 0) return "The rows play like an empty table";
  const rows = sizesOf(view).filter(Boolean);
  // Small rows stand for themselves, and saying so would explain nothing.
  if (rows.sort().join() === [...standIn].sort().join())
    return "These rows stand for a whole class of positions, whose winner is known";
  return `The rows play like ${standIn.length === 1 ? "one row" : "rows"} of ${standIn.join(", ")}, whose winner is known`;
}

/** The fact that decides the game, and then any background to it. */
function reasons(
  { argument, move }: Impartial.Explanation,
  view: Impartial.View,
): [string, ...Part[]] {
  switch (argument.kind) {
    case "game-over":
      return ["No move is left"];
    case "nim-sum":
      return [
        `${argument.values.join(" ⊕ ")} = ${argument.sum}`,
        ...working(argument.values, view, argument.sum),
      ];
    case "misere-ending":
      return [
        `The end is near, with ${count(argument.ones, "row")} of 1 and ${argument.larger_heap === null ? "no" : "one"} longer row`,
        "Leave an odd number of rows of 1 and nothing else, and your opponent must take the last.",
      ];
    case "golden-ratio":
      return [
        `The rows have ${sizesOf(view).join(" and ")}. Rows that differ by ${argument.difference} are lost only if the shorter has ${argument.lost_at}`,
        ...(move === null ? [] : [pairLeft(move, view)]),
        "The lost pairs are 1 and 2, 3 and 5, 4 and 7, 6 and 10, and so on. The shorter row is the difference times the golden ratio, 1.618…, rounded down. Leave your opponent such a pair each turn.",
      ];
    case "misere-values":
      return [
        `The rows play like misère Nim rows of ${argument.values.join(", ")}`,
        ...working(argument.values, view),
      ];
    case "misere-quotient":
      return [standInWords(argument.stand_in, view), NO_VALUES];
    case "misere-search":
      return ["Every line of play has been searched"];
  }
}

export function showWhy(explanation: Impartial.Explanation, view: Impartial.View): HTMLElement[] {
  const { wins, move, argument } = explanation;
  const [fact, ...background] = reasons(explanation, view);
  let outcome = wins ? "you have won" : "you lose against perfect play";
  if (!wins && argument.kind === "game-over") outcome = "you have lost";
  if (move !== null) outcome = `you can win: ${moveInWords(readMove(move), view)}`;
  return [`${fact}, so ${outcome}.`, ...background].map((part) =>
    typeof part === "string" ? h("p", {}, part) : part,
  );
}
