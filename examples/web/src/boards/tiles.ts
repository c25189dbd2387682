// Lays out stacked tiles, for mahjong and tray games.

import type { Mahjong } from "winnable";

import type { Box } from "./arrows";
import type { Face } from "./faces";
import type { Size, Sprite } from "./stage";

export interface Stack extends Size {
  /** Whether rows are drawn as columns, which lets a wide layout fill an upright screen. */
  isTurned: boolean;
  boxOf(tile: Mahjong.Tile): Box & { layer: number };
}

const WIDEST_TILE = 76;
const SMALLEST_TILE = 20;
const FINGER = 46;
const UPRIGHT = 0.85;
/** How many times as high as wide a tile may be, and as wide as high. */
const MOST_STRETCH = 1.35;
/** How far each layer lies up and left of the one beneath, as a share of the room. */
const LAYER_SHIFT = 1 / 80;
/** Deeper stacks are pressed into the depth of this many layers. */
const MOST_SHIFTS = 6;
/** Turning a layout must make its tiles this much larger, and only small ones are worth it. */
const TURN_GAIN = 1.05;
const COMFORTABLE_TILE = 31;

function tileSize(columns: number, rows: number, room: Size): Size {
  const fit = (length: number, tiles: number) =>
    Math.max(SMALLEST_TILE, Math.floor((2 * length) / tiles));
  const [width, height] = [Math.min(WIDEST_TILE, fit(room.width, columns)), fit(room.height, rows)];
  // Tiles are upright unless that would make them hard to hit.
  const widest = Math.max(height * UPRIGHT, Math.min(height * MOST_STRETCH, FINGER));
  return { width: Math.min(width, widest), height: Math.min(height, width * MOST_STRETCH) };
}

export function fitStack(view: Mahjong.View, room: Size, mayTurn: boolean): Stack {
  const depth =
    Math.min(MOST_SHIFTS, view.layers) * LAYER_SHIFT * Math.min(room.width, room.height);
  const inner = { width: room.width - depth, height: room.height - depth };
  const [upright, turned] = [
    tileSize(view.width, view.height, inner),
    tileSize(view.height, view.width, inner),
  ];
  const least = ({ width, height }: Size) => Math.min(width, height);
  const isTurned =
    mayTurn && least(upright) < COMFORTABLE_TILE && least(turned) > TURN_GAIN * least(upright);
  const size = isTurned ? turned : upright;
  const [columns, rows] = isTurned ? [view.height, view.width] : [view.width, view.height];
  return {
    isTurned,
    width: (columns * size.width) / 2 + depth,
    height: (rows * size.height) / 2 + depth,
    boxOf({ x, y, z }) {
      const shift = depth * (1 - (z + 1) / view.layers);
      const [across, down] = isTurned ? [y, x] : [x, y];
      // Within a layer, each tile hides the edges of those up and left of it.
      const layer = z * (columns + rows) + across + down;
      return {
        ...size,
        layer,
        x: (across * size.width) / 2 + shift,
        y: (down * size.height) / 2 + shift,
      };
    },
  };
}

export const tileKey = ({ id }: { id: number }) => `tile-${id}`;

export function tileSprite(tile: Mahjong.Tile, { name, ...face }: Face, box: Box): Sprite {
  const isBlocked = tile.free === false;
  const look = ["tile", isBlocked && "blocked", box.width > box.height && "wide"];
  return {
    ...box,
    ...face,
    key: tileKey(tile),
    look,
    isBlocked,
    label: `${name}, ${isBlocked ? "blocked" : "free"}`,
  };
}

export function whyBlocked({ covered }: Mahjong.Tile, name: string, isTurned: boolean): string {
  if (covered) return `Another tile lies on the ${name}.`;
  const side = isTurned ? "top or bottom edge" : "left or right side";
  return `The ${name} is hemmed in. It needs an open ${side}.`;
}
