// An entry point. `build/entries.js` copies this file beside each game's module.

export { type ErrorKind, WinnableError } from "../../error.js";
export type { AnyGame, DealtGame, Game } from "../../game.js";
export type * from "../../generated/spaces.js";
export type {
  Conclusion,
  Outlook,
  Player,
  Rating,
  Referee,
  Score,
  StarRule,
  Verdict,
} from "../../generated/shared.js";
export type * from "../../types.js";
export { deal, dealAsync, load, open, openAsync, paste } from "./calls.js";
export { games } from "./module.js";
