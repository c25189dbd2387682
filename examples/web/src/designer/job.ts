import { WinnableError } from "winnable";

import { h } from "../dom";
import { failure } from "../messages";

/** A designer wants the library's own words, which name the field at fault. */
const complaint = (error: unknown) =>
  error instanceof WinnableError ? error.message : failure(error);

/** Work whose next run ends the one before, with a line that says how it goes. */
export class Job {
  readonly status = h("p", { class: "status", role: "status" });
  readonly #visit: AbortSignal;
  #running = new AbortController();

  constructor(visit: AbortSignal) {
    this.#visit = visit;
  }

  /** `work` returns what to say when it is done. */
  async run(text: string, work: (signal: AbortSignal) => Promise<string>): Promise<void> {
    this.#running.abort();
    this.#running = new AbortController();
    const signal = AbortSignal.any([this.#running.signal, this.#visit]);
    const say = (text: string, state: string) => {
      if (signal.aborted) return;
      this.status.textContent = text;
      this.status.dataset.state = state;
    };
    say(text, "busy");
    try {
      say(await work(signal), "done");
    } catch (error) {
      say(complaint(error), "failed");
    }
  }
}
