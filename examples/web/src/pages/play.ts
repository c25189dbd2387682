// The page of a level: the counters, the board, a line of words and the controls.

import { CATALOGUE } from "../catalogue";
import { today } from "../days";
import { button, copy, h, icon, openDialog, type Action } from "../dom";
import type { Opened } from "../levels";
import { go } from "../route";
import { unfinished } from "../storage";
import { Table, type Screen } from "../table";
import { endPanel } from "./end-panel";
import { helpButton } from "./help";
import { ICONS, topBar } from "./parts";

interface Control extends Action {
  icon: string;
  isOn(): boolean;
}

class PlayScreen implements Screen {
  readonly table: Table;
  readonly element: HTMLElement;
  readonly #stats = h("dl", { class: "stats" });
  readonly #message = h("p", { id: "message", role: "status" });
  readonly #offers = h("div", { class: "offers" });
  readonly #ending = h("div", { class: "ending" });
  readonly #controls: [Control, HTMLElement][];

  constructor(opened: Opened) {
    const { level, board, game } = (this.table = new Table(opened, this));
    this.#controls = this.#listControls().map((control) => {
      // A disabled button would drop the focus, so it is only marked as such.
      const onclick = () => control.isOn() && control.run();
      return [control, h("button", { onclick }, icon(control.icon), control.label)];
    });
    this.element = h(
      "main",
      { class: level.comment ? "play guided" : "play" },
      topBar(
        level.parent ?? `/${game.game}`,
        level.title,
        CATALOGUE[game.game].title,
        helpButton(game.game, () => board.goal()),
      ),
      this.#stats,
      h("div", { class: "table" }, board.stage.element, board.tools, this.#ending),
      h("div", { class: "words" }, this.#message, this.#offers),
      h(
        "nav",
        { class: "controls", "aria-label": "Controls" },
        ...this.#controls.map(([, element]) => element),
      ),
    );
  }

  say(text: string, offers: Action[] = []): void {
    const hadFocus = this.#offers.contains(document.activeElement);
    this.#message.textContent = text;
    this.#offers.replaceChildren(...offers.map((offer) => button(offer)));
    if (hadFocus) this.table.board.stage.focus();
  }

  refresh(): void {
    const { game, isBusy } = this.table;
    const { moves_used, moves_left, par, calm, hints_used } = game.state;
    const stats = {
      Moves: moves_used,
      Par: par,
      Left: calm ? null : moves_left,
      Hints: hints_used,
    };
    const shown = Object.entries(stats).filter(([, value]) => value !== null);
    this.#stats.replaceChildren(
      ...shown.map(([name, value]) =>
        h("div", {}, h("dt", {}, name), h("dd", { id: name.toLowerCase() }, String(value))),
      ),
    );
    for (const [control, element] of this.#controls) element.ariaDisabled = String(!control.isOn());
    this.element.dataset.status = game.status;
    this.element.dataset.busy = String(isBusy);
    this.#showEnding(isBusy ? null : endPanel(this.table));
  }

  #showEnding(panel: HTMLElement | null): void {
    const { stage } = this.table.board;
    if (panel?.textContent === this.#ending.firstChild?.textContent) return;
    const hadFocus = this.#ending.contains(document.activeElement);
    this.#ending.replaceChildren(...(panel ? [panel] : []));
    stage.element.inert = panel !== null;
    if (panel) panel.querySelector("button")?.focus();
    else if (hadFocus) stage.focus();
  }

  #listControls(): Control[] {
    const { table } = this;
    const isOpen = () => !table.isLocked && table.game.status !== "won";
    const hasPlayed = () => table.game.state.can_undo || table.game.state.can_redo;
    const controls: Control[] = [
      {
        label: "Undo",
        icon: ICONS.undo,
        run: () => table.undo(),
        isOn: () => !table.isLocked && table.canUndo,
      },
      {
        label: "Redo",
        icon: ICONS.redo,
        run: () => table.redo(),
        isOn: () => !table.isLocked && table.game.state.can_redo,
      },
      {
        label: "Restart",
        icon: ICONS.restart,
        run: () => void table.restart(),
        isOn: () => !table.isLocked && hasPlayed(),
      },
    ];
    if (table.game.game === "mahjong")
      controls.push({
        label: "Shuffle",
        icon: ICONS.aid,
        run: () => table.aids.at(0)?.run(),
        isOn: isOpen,
      });
    else if (table.board.nameAid)
      controls.push({ label: "Aids", icon: ICONS.aid, run: () => this.#openAids(), isOn: isOpen });
    if (table.board.explain)
      controls.push({
        label: "Why?",
        icon: ICONS.why,
        run: () => void this.#explain(),
        isOn: isOpen,
      });
    if (!table.level.comment)
      controls.push({
        label: "Hint",
        icon: ICONS.hint,
        run: () => void table.hint(),
        isOn: isOpen,
      });
    return [
      ...controls,
      { label: "More", icon: ICONS.more, run: () => this.#openMore(), isOn: () => true },
    ];
  }

  #openAids(): void {
    const { aids } = this.table;
    const words = aids.length > 0 ? "Undo takes an aid back." : "No aid can be used now.";
    openDialog("Aids", h("p", {}, words), ...aids.map((aid) => button(aid)));
  }

  /** The explanation names the winning move, so it comes with a hint. */
  async #explain(): Promise<void> {
    await this.table.hint();
    if (this.element.isConnected)
      openDialog("Who is winning", ...(this.table.board.explain?.() ?? []));
  }

  #openMore(): void {
    const { table } = this;
    const { code } = table.level;
    const { calm, moves_left, status } = table.game.state;
    const link = new URL(`#${code}`, location.href).href;
    const share = async () =>
      this.say((await copy(link)) ? "The link is copied." : `Copy this link: ${link}`);
    const actions = [
      table.isShowingSolution && { label: "Back to my game", run: () => table.hideSolution() },
      code !== null &&
        !table.isLocked &&
        status !== "won" && { label: "Show the solution", run: () => void table.showSolution() },
      (calm || moves_left !== null) && {
        label: calm ? "Play with the move limit" : "Play with no move limit",
        run: () => table.setCalm(!calm),
      },
      code !== null && { label: "New level like this", run: () => go(`/like/${code}`) },
      code !== null && { label: "Copy a link to this level", run: () => void share() },
      ...(table.board.settings?.() ?? []),
      { label: "All games", run: () => go("/") },
    ];
    const codeLine = code !== null && h("p", { class: "code" }, "Level code ", h("code", {}, code));
    openDialog("More", ...actions.map((action) => action && button(action)), codeLine);
  }

  press(event: KeyboardEvent): void {
    if (document.querySelector("dialog[open]")) return;
    // Escape clears the board's marks, and a lesson needs its own.
    if (event.key === "Escape" && this.table.level.comment) return;
    const isUndoKey = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z";
    if (isUndoKey && event.shiftKey) this.table.redo();
    else if (isUndoKey) this.table.undo();
    else if (!this.#ending.hasChildNodes()) this.table.board.stage.press(event);
  }

  /** Today's puzzle replaces an earlier day's in the address, so the way back to that is offered. */
  offerEarlierDaily(): void {
    const { game, level, board } = this.table;
    const dailies = `/${game.game}/daily/`;
    if (level.address !== dailies + today() || game.state.can_undo) return;
    const earlier = unfinished().find(
      ({ address }) => address.startsWith(dailies) && address < level.address,
    );
    if (earlier)
      this.say(board.goal(), [
        { label: `Finish ${earlier.title.replace("Daily, ", "")}`, run: () => go(earlier.address) },
      ]);
  }
}

/** Makes the page, and returns what starts it once it is on the screen and has a size. */
export function playPage(
  opened: Opened,
  signal: AbortSignal,
): { element: HTMLElement; start(): void } {
  const screen = new PlayScreen(opened);
  const { table } = screen;
  const start = () => {
    table.start();
    screen.offerEarlierDaily();
    // A tab that was asleep misses `storage` events.
    for (const event of ["storage", "pageshow", "visibilitychange"])
      addEventListener(event, () => table.catchUp(), { signal });
    addEventListener("keydown", (event) => screen.press(event), { signal });
    signal.addEventListener("abort", () => table.stop());
  };
  return { element: screen.element, start };
}
