import type { Tray } from "winnable";

import { count } from "../messages";
import type { Box } from "./arrows";
import { Board } from "./board";
import { trayFace } from "./faces";
import type { Scene, Size, Sprite } from "./stage";
import { fitStack, tileKey, tileSprite, whyBlocked } from "./tiles";

const LARGEST_SLOT = 52;
const SMALLEST_SLOT = 20;
const TRAY_GAP = 14;

const nameOf = (tile: Tray.Tile) => trayFace(tile).name;
const slotKey = (slot: number) => `slot-${slot}`;

export class TrayBoard extends Board<"tray"> {
  override readonly deadEnd = "The tray is full.";

  /** The tray lies beneath the heap, or beside it on a low screen. */
  protected layOut(room: Size): Scene {
    const { slots, tiles, tray, rule } = this.view;
    const isBeside = room.width > room.height && room.height < 420;
    const fit = Math.floor((isBeside ? room.height : room.width) / slots);
    const step = Math.max(SMALLEST_SLOT, Math.min(LARGEST_SLOT, fit));
    const [length, breadth] = [slots * step, step + TRAY_GAP];
    const rest = isBeside
      ? { ...room, width: room.width - breadth }
      : { ...room, height: room.height - breadth };
    const stack = fitStack(this.view, rest, rule === "cover");

    const width = isBeside ? stack.width + breadth : Math.max(stack.width, length);
    const height = isBeside ? Math.max(stack.height, length) : stack.height + breadth;

    const slotBox = (slot: number): Box => ({
      x: isBeside ? width - step : (width - length) / 2 + slot * step,
      y: isBeside ? (height - length) / 2 + slot * step : height - step,
      width: step - 5,
      height: step - 5,
    });
    const isNearlyFull = slots - tray.length <= 1;
    const sprites: Sprite[] = Array.from({ length: slots }, (_, slot) => ({
      ...slotBox(slot),
      key: slotKey(slot),
      look: ["slot", isNearlyFull && "danger"],
    }));
    for (const tile of tiles) {
      const box = stack.boxOf(tile);
      if (isBeside) box.y += (height - stack.height) / 2;
      else box.x += (width - stack.width) / 2;
      const sprite = tileSprite(tile, trayFace(tile), box);
      const look = [...sprite.look, this.hinted === String(tile.id) && "hinted"];
      sprites.push({ ...sprite, look, tap: () => this.#tap(tile) });
    }
    for (const [slot, tile] of tray.entries()) {
      const sprite = tileSprite(tile, trayFace(tile), slotBox(slot));
      const tap = () => this.seat.say(this.#contents());
      sprites.push({
        ...sprite,
        layer: 1,
        label: `${nameOf(tile)}, in the tray`,
        isBlocked: true,
        tap,
      });
    }
    return { width, height, sprites };
  }

  #tap(tile: Tray.Tile): void {
    if (!tile.free) this.stage.shake(tileKey(tile));
    this.seat.play(String(tile.id));
  }

  #tileOf(move: string): Tray.Tile | undefined {
    return this.view.tiles.find(({ id }) => String(id) === move);
  }

  #contents(): string {
    return `The tray holds: ${this.view.tray.map(nameOf).join(", ")}.`;
  }

  protected animate(change: Tray.Change): void {
    if (change.kind === "shuffled") {
      for (const tile of change.after) this.stage.flip(tileKey(tile), 12 * (tile.x + tile.y));
    } else if (change.kind === "slot-added") {
      this.stage.appear(slotKey(this.view.slots - 1));
    } else if (change.kind === "taken") {
      for (const tile of [...change.matched, change.tile])
        this.stage.vanish(tileKey(tile), this.stage.boxOf(slotKey(tile.slot ?? 0)));
    } else if (change.kind === "restored") {
      for (const tile of change.matched) this.stage.appear(tileKey(tile));
    }
    for (const tile of [...this.view.tiles, ...this.view.tray]) this.stage.glide(tileKey(tile));
  }

  goal(): string {
    const { match_size: size, slots } = this.view;
    return `Tap bright tiles to take them. ${size} alike vanish, but ${slots} unmatched fill the tray.`;
  }

  describeMove(move: string): string {
    const tile = this.#tileOf(move);
    return `take the marked ${tile ? nameOf(tile) : "tile"}`;
  }

  describeChange(change: Tray.Change): string {
    const room = `${count(this.view.slots - this.view.tray.length, "slot")} free.`;
    if (change.kind === "shuffled") return `The tiles are shuffled. ${room}`;
    if (change.kind !== "taken") return room;
    return `${change.matched.length > 0 ? "Matched" : "Took"} the ${nameOf(change.tile)}. ${room}`;
  }

  override explainRefusal(reason: string, move: string): string | undefined {
    const tile = this.#tileOf(move);
    const isBlocked = reason === "covered" || reason === "flanked";
    return tile && isBlocked ? whyBlocked(tile, nameOf(tile), false) : undefined;
  }

  override nameAid(aid: string): string {
    if (aid === "+") return "Add a slot";
    return aid.startsWith("back:") ? "Put tiles back" : "Shuffle";
  }
}
