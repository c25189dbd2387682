// Puts a board's pieces on the page, and gives every board the same keyboard and animations.
//
// A board describes its scene afresh for each drawing. A sprite whose key lasts keeps its element,
// and so its focus, and the stage remembers where it was for `glide` and `vanish`.

import { h, icon } from "../dom";
import { ARROWS, nearest, neighbour, type Arrow, type Box, type Point } from "./arrows";

export interface Size {
  width: number;
  height: number;
}

export interface Sprite extends Box {
  key: string;
  /** Its CSS classes. */
  look: (string | false | null | undefined)[];
  layer?: number;
  colour?: string | undefined;
  /** A path in a square of 24. */
  shape?: string | undefined;
  text?: string | undefined;
  /** Its name for a screen reader. */
  label?: string;
  /** Makes it a button. */
  tap?: () => void;
  /** It cannot be played, so the arrow keys pass over it. A tap still says why. */
  isBlocked?: boolean;
  isPicked?: boolean;
}

export interface Scene extends Size {
  sprites: Sprite[];
}

interface Director {
  layOut(room: Size): Scene;
  isLocked(): boolean;
  cancel(): void;
}

interface Placed {
  sprite: Sprite;
  element: HTMLElement;
}

const MOVE_MS = 220;
const ABOVE_ALL = 1_000_000;
const JUST_IN_VIEW = { block: "nearest", inline: "nearest" } as const;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Stage {
  readonly #floor = h("div", { class: "floor" });
  readonly element = h(
    "div",
    { class: "stage", role: "group", "aria-label": "Board", tabindex: -1 },
    this.#floor,
  );
  /** Replaces what the arrow keys do, which is to move the focus. */
  onArrow: ((arrow: Arrow) => void) | null = null;
  readonly #director: Director;
  #placed = new Map<string, Placed>();
  #before = new Map<string, Placed>();
  /** The board's one tab stop. */
  #cursor: Sprite | undefined;
  #tapped: Sprite | undefined;

  constructor(director: Director) {
    this.#director = director;

    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  draw(): void {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0 || height === 0) return;
    const scene = this.#director.layOut({ width, height });
    const hadFocus = this.element.contains(document.activeElement);
    this.#floor.style.width = `${scene.width}px`;
    this.#floor.style.height = `${scene.height}px`;
    this.element.classList.toggle("fits", scene.width <= width + 1 && scene.height <= height + 1);
    this.#before = this.#placed;
    this.#placed = new Map(scene.sprites.map((sprite) => [sprite.key, this.#place(sprite)]));
    for (const [key, { element }] of this.#before) if (!this.#placed.has(key)) element.remove();

    const stops = this.#stops();
    const same = stops.find(({ key }) => key === this.#cursor?.key);
    this.#setCursor(same ?? (this.#cursor ? nearest(this.#cursor, stops) : stops[0]));
    if (hadFocus) this.focus();
  }

  focus(): void {
    (this.#placed.get(this.#cursor?.key ?? "")?.element ?? this.element).focus({
      preventScroll: true,
    });
  }

  /** Scrolls to the first piece with this look, and starts the keyboard there. */
  pointAt(look: string): void {
    const found = [...this.#placed.values()].find(
      ({ sprite, element }) => sprite.tap && element.classList.contains(look),
    );
    if (!found) return;
    found.element.scrollIntoView(JUST_IN_VIEW);
    if (found.sprite.isBlocked) return;
    this.#setCursor(found.sprite);
    if (this.element.contains(document.activeElement)) this.focus();
  }

  /** Where a sprite is now, or was before the last drawing. */
  boxOf(key: string): Box | undefined {
    return (this.#placed.get(key) ?? this.#before.get(key))?.sprite;
  }

  /** Moves a sprite from where it was to where it is, by way of any points `via`. */
  glide(key: string, via: Point[] = [], delay = 0): void {
    const [from, to] = [this.#before.get(key)?.sprite, this.#placed.get(key)];
    if (!from || !to || (from.x === to.sprite.x && from.y === to.sprite.y)) return;
    const frames = [from, ...via, to.sprite].map(({ x, y }) => ({
      translate: `${x - to.sprite.x}px ${y - to.sprite.y}px`,
      zIndex: ABOVE_ALL,
    }));
    this.#animate(to.element, frames, MOVE_MS * (1 + via.length / 2), delay);
  }

  /** Sends a sprite that the last drawing removed to a point, where it fades. */
  vanish(key: string, to?: Point): void {
    const gone = this.#before.get(key);
    if (!gone || this.#placed.has(key) || stillness.matches) return;
    const { sprite, element } = gone;
    const translate = to ? `${to.x - sprite.x}px ${to.y - sprite.y}px` : "0 0";
    element.inert = true;
    element.style.zIndex = String(ABOVE_ALL);
    this.#floor.append(element);
    const frames = [
      { translate: "0 0" },
      { translate, scale: 1, opacity: 1 },
      { translate, scale: 1.35, opacity: 0 },
    ];
    this.#animate(element, frames, 2 * MOVE_MS)?.addEventListener("finish", () => element.remove());
  }

  appear(key: string, delay = 0): void {
    this.#animate(
      this.#placed.get(key)?.element,
      { scale: [0.3, 1], opacity: [0, 1] },
      MOVE_MS,
      delay,
    );
  }

  flip(key: string, delay = 0): void {
    this.#animate(
      this.#placed.get(key)?.element,
      { rotate: ["y 90deg", "y 0deg"] },
      MOVE_MS,
      delay,
    );
  }

  bounce(key: string, delay = 0): void {
    this.#animate(this.#placed.get(key)?.element, { scale: [1, 1.12, 1] }, MOVE_MS, delay);
  }

  shake(key: string): void {
    this.#animate(
      this.#placed.get(key)?.element,
      { translate: ["0", "-4px", "4px", "-2px", "0"] },
      MOVE_MS,
    );
  }

  #animate(
    element: HTMLElement | undefined,
    frames: Keyframe[] | PropertyIndexedKeyframes,
    duration: number,
    delay = 0,
  ) {
    if (stillness.matches) return undefined;
    return element?.animate(frames, { duration, delay, easing: "ease-in-out", fill: "backwards" });
  }

  #place(sprite: Sprite): Placed {
    const old = this.#before.get(sprite.key);
    const element = old?.element ?? this.#floor.appendChild(this.#create(sprite));
    const { x, y, width, height, layer = 0, colour, shape, text } = sprite;
    element.className = ["sprite", ...sprite.look].filter(Boolean).join(" ");
    element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;z-index:${layer};font-size:${Math.min(width, height)}px`;
    if (colour) element.style.setProperty("--colour", colour);
    if (!old || old.sprite.shape !== shape || old.sprite.text !== text)
      element.replaceChildren(
        ...(text ? [h("span", {}, text)] : []),
        ...(shape ? [icon(shape, "shape")] : []),
      );
    element.ariaLabel = sprite.label ?? null;
    element.ariaDescription = element.classList.contains("hinted") ? "Marked" : null;
    element.ariaHidden = sprite.label ? null : "true";
    if (sprite.tap) {
      element.tabIndex = -1;
      element.ariaDisabled = sprite.isBlocked ? "true" : null;
      element.ariaPressed = sprite.isPicked === undefined ? null : String(sprite.isPicked);
    }
    return { sprite, element };
  }

  #create({ key, tap, label }: Sprite): HTMLElement {
    if (!tap) return h("div", { "data-key": key, role: label && "img" });
    const onclick = (event: Event) => {
      const sprite = this.#placed.get(key)?.sprite;
      if (!sprite || this.#director.isLocked()) return;
      // A double click must not go on to the tile beneath, or slide a tile back.
      const isSecondClick =
        event instanceof PointerEvent && event.pointerType === "mouse" && event.detail > 1;
      const last = this.#tapped;
      if (isSecondClick && !(last?.key === key && last.x === sprite.x && last.y === sprite.y))
        return;
      this.#tapped = sprite;
      if (!sprite.isBlocked) this.#setCursor(sprite);
      sprite.tap?.();
    };
    return h("button", { "data-key": key, onclick });
  }

  #stops(): Sprite[] {
    const sprites = [...this.#placed.values()].map(({ sprite }) => sprite);
    return sprites.filter(({ tap, isBlocked }) => tap && !isBlocked);
  }

  #setCursor(sprite: Sprite | undefined): void {
    this.#placed.get(this.#cursor?.key ?? "")?.element.setAttribute("tabindex", "-1");
    this.#placed.get(sprite?.key ?? "")?.element.setAttribute("tabindex", "0");
    this.#cursor = sprite;
  }

  /** Takes a key, wherever on the page the focus is. The first arrow brings it to the board. */
  press(event: KeyboardEvent): void {
    if (event.key === "Escape" && !this.#director.isLocked()) this.#director.cancel();
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    if (this.onArrow) return this.onArrow(arrow);
    if (this.#cursor && this.element.contains(document.activeElement))
      this.#setCursor(neighbour(this.#cursor, arrow, this.#stops()));
    this.focus();
    document.activeElement?.scrollIntoView(JUST_IN_VIEW);
  }
}
