// One `JsonGame`, with objects for its requests and replies. They are listed in `docs/play.md`.

import type { Engine, Tenant } from "./engine.js";
import { WinnableError } from "./error.js";
import type { AnyError } from "./generated/shared.js";
import { nextTurn } from "./turns.js";

export interface Request {
  do: string;
  [field: string]: unknown;
}

/** A slice takes about a millisecond, and a turn is as many as fit in half a frame. */
const SLICE = 20_000;
const TURN_MILLISECONDS = 8;

function write(request: Request): string {
  try {
    return JSON.stringify(request, (name, value: unknown) => {
      // JSON would make it `null`, which would quietly mean the default.
      if (typeof value === "number" && !Number.isFinite(value)) {
        throw new RangeError(`${name}: ${value} is not a usable number`);
      }
      return typeof value === "bigint" ? String(value) : value;
    });
  } catch (cause) {
    const message = cause instanceof Error ? cause.message : "it is not plain data";
    throw new WinnableError("bad-request", message, { cause });
  }
}

export class Host implements Tenant {
  readonly log: string[] = [];
  pins = 0;
  readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** The reply to a request that leaves the game as it is. */
  ask<Reply>(request: Request): Reply {
    return this.#send(write(request));
  }

  /** The reply to a request that changes the game. */
  tell<Reply>(request: Request): Reply {
    const text = write(request);
    const reply = this.#send<Reply>(text);
    this.log.push(text);
    return reply;
  }

  askInSlices<Reply>(request: Request, signal?: AbortSignal): Promise<Reply> {
    return this.#slice(request, signal, () => undefined);
  }

  tellInSlices<Reply>(request: Request, signal?: AbortSignal): Promise<Reply> {
    return this.#slice(request, signal, (text) => this.log.push(text));
  }

  #send<Reply>(request: string): Reply {
    const reply = JSON.parse(this.engine.send(this, request)) as Reply & { error?: AnyError };
    const { error } = reply;
    if (error !== undefined) throw new WinnableError(error.kind, error.message, error);
    return reply;
  }

  async #slice<Reply>(
    request: Request,
    signal: AbortSignal | undefined,
    onDone: (request: string) => void,
  ): Promise<Reply> {
    // All is written now, since the caller may change its objects while we wait.
    const whole = write(request);
    const first = write({ ...request, slice: SLICE });
    const further = write({ do: "continue", work: request.do, slice: SLICE });
    let isPending = false;
    this.pins++;
    try {
      for (;;) {
        signal?.throwIfAborted();
        await nextTurn();
        signal?.throwIfAborted();
        const end = performance.now() + TURN_MILLISECONDS;
        do {
          const reply: Reply & { pending?: true } =
            (isPending ? this.#resume(further) : undefined) ?? this.#send(first);
          isPending = reply.pending === true;
          if (!isPending) return (onDone(whole), reply);
        } while (performance.now() < end);
      }
    } finally {
      this.pins--;
      if (isPending) this.ask({ do: "cancel", work: request.do });
    }
  }

  /** Nothing, if another call of the same kind has finished or cancelled the work. */
  #resume<Reply>(request: string): Reply | undefined {
    try {
      return this.#send(request);
    } catch (error) {
      if (error instanceof WinnableError && error.kind === "not-started") return undefined;
      throw error;
    }
  }
}
