import type { Mahjong } from "winnable";

import type { Action } from "../dom";
import { capital, count } from "../messages";
import { read, write } from "../storage";
import { Board } from "./board";
import { mahjongFace } from "./faces";
import type { Scene, Size } from "./stage";
import { fitStack, tileKey, tileSprite, whyBlocked } from "./tiles";

const UPRIGHT_SETTING = "upright";

const nameOf = (tile: Mahjong.Tile) => mahjongFace(tile).name;

export class MahjongBoard extends Board<"mahjong"> {
  override readonly deadEnd = "No pair is free. A shuffle keeps your progress.";
  #isTurned = false;
  #mayTurn = read(UPRIGHT_SETTING) !== true;

  protected layOut(room: Size): Scene {
    const stack = fitStack(this.view, room, this.#mayTurn);
    this.#isTurned = stack.isTurned;
    const hinted = this.#tilesOf(this.hinted ?? "");
    const sprites = this.view.tiles.map((tile) => {
      const sprite = tileSprite(tile, mahjongFace(tile), stack.boxOf(tile));
      const isPicked = tile.id === this.picked;
      const look = [...sprite.look, isPicked && "picked", hinted.includes(tile) && "hinted"];
      return { ...sprite, look, isPicked, tap: () => this.#tap(tile) };
    });
    return { ...stack, sprites };
  }

  #tilesOf(move: string): Mahjong.Tile[] {
    const ids = move.split("-");
    return this.view.tiles.filter(({ id }) => ids.includes(String(id)));
  }

  #tap(tile: Mahjong.Tile): void {
    if (!tile.free) return this.#refuse(tile);
    const first = this.view.tiles.find(({ id }) => id === this.picked);
    const move = `${first?.id}-${tile.id}`;
    if (first && !this.seat.game.check(move)) return this.seat.play(move);
    if (this.seat.game.status !== "playing") return this.stage.shake(tileKey(tile));

    this.picked = first === tile ? null : tile.id;
    this.stage.draw();
    if (first === tile) this.seat.say("");
    else if (first) this.seat.say(`The ${nameOf(first)} does not match the ${nameOf(tile)}.`);
    else this.seat.say(`${capital(nameOf(tile))}. Now pick its match.`);
  }

  #refuse(tile: Mahjong.Tile): void {
    this.stage.shake(tileKey(tile));
    this.seat.say(whyBlocked(tile, nameOf(tile), this.#isTurned));
  }

  protected animate(change: Mahjong.Change): void {
    if (change.kind === "shuffled") {
      for (const tile of change.after) this.stage.flip(tileKey(tile), 8 * (tile.x + tile.y));
    } else if (change.kind === "restored") {
      for (const tile of change.tiles) this.stage.appear(tileKey(tile));
    } else {
      const [a, b] = change.tiles.map((tile) => this.stage.boxOf(tileKey(tile)));
      if (!a || !b) return;
      // The two meet halfway, side by side.
      for (const [index, tile] of change.tiles.entries()) {
        const side = (index === 0) === a.x < b.x ? -1 : 1;
        this.stage.vanish(tileKey(tile), {
          x: (a.x + b.x + side * a.width) / 2,
          y: (a.y + b.y) / 2,
        });
      }
    }
  }

  goal(): string {
    if (!this.#isTurned) return "Match pairs of bright tiles until none is left.";
    return "Match pairs of bright tiles. The layout is turned to fit, so tiles slide out up or down.";
  }

  describeMove(move: string): string {
    return `match the marked ${nameOf(this.#tilesOf(move)[0])} with its partner`;
  }

  describeChange(change: Mahjong.Change): string {
    if (change.kind === "shuffled") return "The tiles are shuffled.";
    const verb = change.kind === "removed" ? "Matched" : "Put back";
    return `${verb} the ${nameOf(change.tiles[0])}. ${count(this.view.tiles.length, "tile")} left.`;
  }

  override settings(): Action[] {
    const run = () => {
      write(UPRIGHT_SETTING, this.#mayTurn);
      this.#mayTurn = !this.#mayTurn;
      this.stage.draw();
      this.seat.say(this.goal());
    };
    if (!this.#mayTurn) return [{ label: "Turn layouts to fit the screen", run }];
    return this.#isTurned ? [{ label: "Keep layouts upright", run }] : [];
  }

  /** Of the library's three shuffles, the plain one is the kindest. */
  override nameAid(aid: string): string | undefined {
    return /^shuffle:\d+$/.test(aid) ? "Shuffle" : undefined;
  }
}
