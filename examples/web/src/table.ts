// One level in play: every action of the player, and the saving that follows it.

import type { Change, Game, Hint, Save } from "winnable";

import type { Board, Seat } from "./boards/board";
import { boardFor } from "./boards/index";
import { pause, type Action } from "./dom";
import { randomSeed, tryToLoad, type Level, type Opened } from "./levels";
import { badNews, count, refusal, UNSAVED } from "./messages";
import { keepIfBest, keepLevel, keptLevel } from "./storage";

/** The page around the board. */
export interface Screen {
  say(text: string, offers?: Action[]): void;
  refresh(): void;
}

const SOLUTION_PAUSE_MS = 450;

export class Table implements Seat {
  readonly level: Level;
  readonly board: Board;
  readonly #screen: Screen;
  #own: Game;
  /** A copy of the player's game on which the solution is shown, so that theirs is not lost. */
  #solution: Game | null = null;
  #restarted: Save | undefined;
  /** The save as this tab last read or wrote it. */
  #stored = "";
  #isShowingMove = false;
  #isUnsaved = false;
  #hasWarned = false;
  /** Stops the search or the solution in progress. */
  #work: AbortController | null = null;

  constructor({ level, game }: Opened, screen: Screen) {
    this.level = level;
    this.#own = game;
    this.#screen = screen;
    this.board = boardFor(this);
  }

  get game(): Game {
    return this.#solution ?? this.#own;
  }

  get isShowingSolution(): boolean {
    return this.#solution !== null;
  }

  get isLocked(): boolean {
    return this.#isShowingMove || this.isShowingSolution;
  }

  get isBusy(): boolean {
    return this.#isShowingMove || this.#work !== null;
  }

  get canUndo(): boolean {
    return this.game.state.can_undo || this.#restarted !== undefined;
  }

  /** The aids that can be played now. */
  get aids(): Action[] {
    return this.game
      .aids({ seed: randomSeed() })
      .filter((aid) => this.game.check(aid) === null)
      .flatMap((aid) => {
        const label = this.board.nameAid?.(aid);
        return label ? [{ label, run: () => this.play(aid) }] : [];
      });
  }

  start(): void {
    const kept = keptLevel(this.level.id);
    this.#restarted = kept?.restarted;
    this.#stored = JSON.stringify(kept?.save);
    // Opening a level never overwrites its save.
    if (!kept) this.#keep();
    // The goal may depend on how the board fits the screen.
    this.board.reset();
    this.#report(this.board.goal());
  }

  stop(): void {
    this.#work?.abort();
    this.#work = null;
  }

  /** Takes up what another tab has played of this level. */
  catchUp(): void {
    const kept = keptLevel(this.level.id);
    if (!kept || JSON.stringify(kept.save) === this.#stored) return;
    this.#stored = JSON.stringify(kept.save);
    this.#restarted = kept.restarted;
    this.#own = tryToLoad(kept.save) ?? this.#own;
    this.#redraw("This is the game as you left it in another tab.");
  }

  say(text: string): void {
    this.#screen.say(text);
  }

  play(moves: string | string[]): void {
    if (this.isLocked) return;
    const error = this.game.check(moves);
    if (!error) return void this.#change(this.game.play(moves));
    const reason = error.reason && this.board.explainRefusal?.(error.reason, String(moves));
    if (reason || this.game.status === "playing") this.say(reason || refusal(error));
    else this.#report(refusal(error));
  }

  undo(times = 1): void {
    if (this.isLocked) return;
    if (!this.game.state.can_undo) return this.#takeBackRestart();
    const changes = Array.from({ length: times }, () => this.game.undo()).flat();
    void this.#change(times === 1 ? changes : [], changes.length);
  }

  redo(): void {
    if (!this.isLocked && this.game.state.can_redo) void this.#change(this.game.redo());
  }

  /** A won level is dealt afresh, so that its hints no longer count. */
  async restart(): Promise<void> {
    if (this.isLocked) return;
    // A game with no move in it is not worth more than the one before it.
    const before = this.game.state.can_undo
      ? this.game.save()
      : (this.#restarted ?? this.game.save());
    if (this.game.status === "won") {
      const fresh = await this.#search("Dealing…", (signal) => this.level.deal(signal));
      if (!fresh) return;
      this.#own = fresh;
    } else this.game.restart();
    this.#restarted = before;
    this.#keep();
    this.#redraw("Restarted. Undo takes that back.");
  }

  setCalm(calm: boolean): void {
    if (this.isLocked) return;
    this.game.set({ calm });
    this.#keep();
    this.#redraw(calm ? "You can now play on past the move limit." : "The move limit is back.");
  }

  async hint(): Promise<void> {
    const hint = await this.#findHint();
    if (!hint) return;
    if (hint.play === undefined) return this.#breakBadNews(hint);
    this.board.mark(hint.play);
    this.board.stage.pointAt("hinted");
    this.say(`Hint: ${this.board.describeMove(hint.play)}.`);
  }

  async showSolution(): Promise<void> {
    const hint = await this.#findHint();
    if (!hint) return;
    if (hint.play === undefined && this.game.state.par === null) return this.#breakBadNews(hint);
    const solution = (this.#solution = tryToLoad(this.game.save()));
    if (!solution) return;
    const { signal } = (this.#work = new AbortController());
    solution.playback();
    this.board.reset();
    const text = hint.play ? "Showing the solution." : "Showing the solution from the start.";
    this.#screen.say(text, [{ label: "Stop", run: () => this.hideSolution() }]);
    while (solution.state.can_redo) {
      this.#screen.refresh();
      await pause(SOLUTION_PAUSE_MS);
      if (!signal.aborted) await this.board.show(solution.redo());
      if (signal.aborted) return;
    }
    this.stop();
    this.#report("");
  }

  hideSolution(): void {
    this.#redraw("This is your game, as you left it.");
  }

  #takeBackRestart(): void {
    const game = tryToLoad(this.#restarted);
    if (!game) return;
    this.#own = game;
    this.#restarted = undefined;
    this.#keep();
    this.#redraw("This is the game as it was before the restart.");
  }

  async #findHint(): Promise<Hint | null> {
    if (this.isLocked || this.game.status === "won") return null;
    const hint = await this.#search("Thinking…", (signal) => this.game.hintAsync({ signal }));
    if (hint) this.#keep();
    return hint;
  }

  /** Runs long work, which the player's next action ends. It then gives `null`. */
  async #search<T>(text: string, work: (signal: AbortSignal) => Promise<T>): Promise<T | null> {
    this.stop();
    const { signal } = (this.#work = new AbortController());
    this.say(text);
    this.#screen.refresh();
    try {
      const result = await work(signal);
      return signal.aborted ? null : result;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      if (!signal.aborted) this.#work = null;
      this.#screen.refresh();
    }
  }

  #breakBadNews(hint: Hint): void {
    if (this.level.comment) return this.#report("");
    const aids = hint.lost ? this.aids.slice(0, 1) : [];
    const undos = hint.lost?.undos;
    const back = undos
      ? [{ label: `Undo ${count(undos, "move")}`, run: () => this.undo(undos) }]
      : [];
    this.#screen.say(badNews(hint, this.game.state, aids.at(0)?.label), [...aids, ...back]);
  }

  /** Saves and shows moves that were played, or `undone`. */
  async #change(changes: Change[], undone = 0): Promise<void> {
    this.stop();
    this.#keep();
    this.#isShowingMove = true;
    this.#screen.refresh();
    await this.board.show(changes, undone > 0);
    this.#isShowingMove = false;
    const last = changes.at(-1);
    if (last && undone === 0) this.#report(this.board.describeChange(last));
    else this.#report(`Took back ${count(undone, "move")}.`);
  }

  #redraw(text: string): void {
    this.stop();
    this.#solution = null;
    this.board.reset();
    this.#report(text);
  }

  /** Says `text`, unless the state of the game matters more. */
  #report(text: string): void {
    const { status } = this.game;
    const remark = status === "playing" && this.level.comment?.(this.game);
    const undo = { label: "Undo", run: () => this.undo() };
    if (remark) {
      this.board.mark(remark.move ?? null);
      this.say(remark.text);
    } else if (status === "failed") {
      const playOn = { label: "Play on", run: () => this.setCalm(true) };
      this.#screen.say("You are out of moves. Play on for fewer stars, or go back.", [
        playOn,
        undo,
      ]);
    } else if (status === "stuck" && this.board.deadEnd) {
      this.#screen.say(this.board.deadEnd, [...this.aids.slice(0, 1), undo]);
    } else if (status === "playing" && this.#isUnsaved && !this.#hasWarned) {
      this.#hasWarned = true;
      this.say(UNSAVED);
    } else this.say(status === "won" && this.board.deadEnd ? "Solved." : text);
    this.#screen.refresh();
  }

  #keep(): void {
    const { id, title, address } = this.level;
    const { game: name, moves_used, score } = this.#own.state;
    if (score && !score.playback) {
      keepIfBest(id, score);
      this.level.onWin?.();
    }
    const save = this.#own.save();
    this.#stored = JSON.stringify(save);
    const progress = { moves: moves_used, won: score !== null, time: Date.now() };
    this.#isUnsaved = !keepLevel(id, {
      name,
      title,
      address,
      save,
      restarted: this.#restarted,
      ...progress,
    });
  }
}
