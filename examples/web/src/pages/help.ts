// How to play each game.

import type { Name } from "winnable";

import { CATALOGUE } from "../catalogue";
import { h, icon, openDialog } from "../dom";
import { HELP_COSTS } from "../levels";
import { go } from "../route";
import { SET_PIECES } from "../set-pieces";
import { ICONS } from "./parts";

const STARS = `Par is the length of the level's own solution. Win within par for three stars, and within half as much again for two. A hint counts as ${HELP_COSTS.hint_cost} more move.`;
const LIMIT = "Where a level limits your moves, “Left” counts them down.";
const KEYS = "Keyboard: the arrow keys go from piece to piece, Enter taps one, and Ctrl+Z undoes.";

const RULES: Record<Name, string[]> = {
  mahjong: [
    "Tap two matching tiles to remove them. Clear the table to win.",
    "Only bright tiles are free: nothing lies on them, and their left or right side is open. Where a wide layout is turned to fit your screen, it is their top or bottom.",
    "Relaxed levels are won in any order of play. Careful ones can be lost, and a shuffle then saves them.",
    KEYS,
  ],
  tray: [
    "Tap a bright tile to move it to the tray. Three alike vanish there, or two in a game of pairs. Clear the heap to win.",
    "A full tray ends the game, so look at what lies beneath a tile before you take it. In a game of pairs, a tile also needs an open left or right side.",
    KEYS,
  ],
  sort: [
    "Tap a column, then the column to move to. Fill each column with one colour to win.",
    "Water and balls go onto their own colour or into an empty column. Drain pours from the bottom. In free sort, a piece goes anywhere.",
    "A padlock opens when you finish its colour. A coloured rim takes only that colour. An arrow lets nothing out. A short, dashed helper must end empty. A tall column is finished only when it is full.",
    `${STARS} An aid counts as ${HELP_COSTS.aid_cost}. ${LIMIT}`,
    KEYS,
  ],
  lights: [
    "Pressing a light changes it and its neighbours. Most levels are won with every light off, but some have another goal.",
    "The order of presses never matters. With two states, a second press of a light only undoes the first.",
    `${STARS} ${LIMIT}`,
    KEYS,
  ],
  sliding: [
    "Tap a tile in line with the gap, or swipe. Put the tiles in order to win. A tile turns green when it is home.",
    `${STARS} ${LIMIT}`,
    "Keyboard: an arrow key slides a tile that way, and Ctrl+Z undoes.",
  ],
  impartial: [
    "You and the opponent take turns. Whoever makes the last move wins, or in a misère game, loses. You can always win, but the opponent punishes any slip.",
    "Tap a counter to preview a move, and tap it again to play it. Where a tap can mean several moves, choose one beneath the board.",
    "Nim: take any number from one row. Wythoff: or the same number from both. Kayles: take one pin or two, which may split the row. Northcott: slide your own piece along a row.",
    "“Why?” tells who is winning, and counts as a hint.",
    STARS,
    KEYS,
  ],
};

/** The line under the board gives way to the first move, so a level's `goal` is repeated here. */
export function helpButton(name: Name, goal?: () => string): HTMLElement {
  const onclick = () =>
    openDialog(
      `How to play ${CATALOGUE[name].title}`,
      goal && h("p", {}, h("b", {}, "This level: "), goal()),
      ...RULES[name].map((rule) => h("p", {}, rule)),
      ...SET_PIECES.filter((piece) => piece.name === name).map(({ address, title }) =>
        h("button", { onclick: () => go(address) }, `Learn: ${title}`),
      ),
    );
  return h("button", { class: "round", "aria-label": "How to play", onclick }, icon(ICONS.help));
}
