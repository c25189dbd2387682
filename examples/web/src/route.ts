// The address says what is on the page, so links, reloads and Back need nothing more.
//
//   #CODE                     the level of a code
//   #/sort                    a game's menu
//   #/sort/water              a campaign's map
//   #/sort/water/12           one of its levels
//   #/sort/daily[/2027-01-31] the puzzle of today, or of that day
//   #/sort/new/locks          a new level of one kind, whose code then replaces the address
//   #/like/CODE               likewise, with the spec of a code
//   #/lights/lesson           a set piece
//   #/designer[/SPEC]         the designer's page
//   #/sample/CODE             one of its levels

import { games, type Name } from "winnable";

import { CATALOGUE, type Campaign, type Kind } from "./catalogue";
import { SET_PIECES, type SetPiece } from "./set-pieces";

export type LevelRoute =
  | { page: "code"; code: string }
  | { page: "like" | "sample"; code: string }
  | { page: "new"; name: Name; kind: Kind }
  | { page: "daily"; name: Name; day: string | undefined }
  | { page: "campaign"; name: Name; campaign: Campaign; level: number }
  | { page: "set-piece"; piece: SetPiece };

export type Route =
  | LevelRoute
  | { page: "home" }
  | { page: "menu"; name: Name }
  | { page: "map"; name: Name; campaign: Campaign }
  | { page: "designer"; spec: string }
  | { page: "unknown" };

function unescape(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Reads an address without its `#`. */
export function readRoute(address: string): Route {
  if (address === "" || address === "/") return { page: "home" };
  // A link at the end of a sentence often takes the punctuation with it.
  if (!address.startsWith("/"))
    return { page: "code", code: unescape(address).replace(/[.,;:!?)]+$/, "") };

  const [first, second = "", third] = address.slice(1).split("/").map(unescape);
  if (first === "designer") return { page: "designer", spec: second };
  if (first === "like" || first === "sample") return { page: first, code: second };
  const name = games.find((game) => game === first);
  if (name === undefined) return { page: "unknown" };
  if (second === "") return { page: "menu", name };
  if (second === "daily") return { page: "daily", name, day: third || undefined };

  const piece = SET_PIECES.find((piece) => piece.address === address);
  if (piece) return { page: "set-piece", piece };
  const kind = CATALOGUE[name].kinds.find(({ id }) => second === "new" && id === third);
  if (kind) return { page: "new", name, kind };
  const campaign = CATALOGUE[name].campaigns.find(({ id }) => id === second);
  if (campaign && !third) return { page: "map", name, campaign };
  if (campaign && /^[1-9]\d{0,8}$/.test(third))
    return { page: "campaign", name, campaign, level: Number(third) };
  return { page: "unknown" };
}

export function go(address: string): void {
  location.hash = address;
}

/** Changes the address with no step for Back to return to. */
export function renameAddress(address: string): void {
  history.replaceState(null, "", `#${address}`);
}
