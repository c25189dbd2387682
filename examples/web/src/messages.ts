// The words that every game shares. Each board has those about its own pieces.

import { WinnableError, type Hint, type State } from "winnable";

import { HELP_COSTS } from "./levels";
import type { Best } from "./storage";

export const count = (number: number, noun: string) =>
  `${number} ${noun}${number === 1 ? "" : "s"}`;

export const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

export const starRow = (stars: number) => "★".repeat(stars) + "☆".repeat(3 - stars);

/** A best result as a mark for the eye, and as words for a screen reader. */
export function resultOf({ stars }: Best): { mark: string; words: string } {
  if (stars === null) return { mark: "✓", words: "won" };
  return { mark: starRow(stars), words: count(stars, "star") };
}

export const UNSAVED = "This browser is not saving your game. It lasts until you close the page.";

/** Why a level did not open. */
export function failure(error: unknown): string {
  if (!(error instanceof WinnableError)) {
    const isSupported =
      typeof WebAssembly === "object" && !(error instanceof WebAssembly.CompileError);
    if (!isSupported) return "The gallery needs WebAssembly, which this browser has switched off.";
    return error instanceof RangeError
      ? error.message
      : "Something went wrong. Please reload the page.";
  }
  switch (error.kind) {
    case "bad-code":
      return `${capital(error.message)}.`;
    case "newer":
    case "unknown-game":
      return "This level is from a newer release, or of a game that the gallery does not have.";
    case "bad-request":
      return "This address names no level.";
    case "over-limit":
      return "This level is too large for the gallery.";
    case "internal":
      return "This level needs more memory than the browser has.";
    default:
      return "No such level could be dealt.";
  }
}

/** Why a move was refused, where the cause is the same in every game. */
export function refusal({ kind }: WinnableError): string {
  if (kind === "out-of-moves") return "You have too few moves left for that.";
  if (kind === "out-of-aids") return "You have no aids left.";
  if (kind === "already-won") return "This level is won.";
  return "That move is not possible.";
}

/** A hint that names no move. */
export function badNews({ lost }: Hint, { moves_left, calm }: State, aid?: string): string {
  if (!lost) return "No hint was found in time. Make a move, and ask again.";
  const limit = moves_left === null || calm ? "" : " in the moves left";
  const verdict = lost.hopeless ? "This deal cannot be won." : `You cannot win from here${limit}.`;
  return aid ? `${verdict} ${aid} to play on from here.` : verdict;
}

/** How a win compares with par. Par is for the level as dealt, so an aid can beat it. */
export function againstPar({ par, optimal, score }: State): string {
  if (par === null || !score || score.stars === null) return "";
  if (score.aids_used > 0) return `Par is ${par}, without aids.`;
  if (score.moves_used < par) return `You beat par, which is ${par}.`;
  if (!optimal) return `Par is ${par}.`;
  return score.moves_used === par ? "Nobody can do it in fewer." : `It can be done in ${par}.`;
}

export function helpUsed({ score }: State): string {
  if (!score) return "";
  const { hints_used: hints, aids_used: aids, stars } = score;
  const used = [hints > 0 && count(hints, "hint"), aids > 0 && count(aids, "aid")].filter(Boolean);
  if (used.length === 0) return "";
  const cost = hints * HELP_COSTS.hint_cost + aids * HELP_COSTS.aid_cost;
  const effect = stars === null || stars === 3 ? "" : `, counted as ${count(cost, "more move")}`;
  return `You used ${used.join(" and ")}${effect}.`;
}
