import type * as Shared from "./generated/shared.js";

/**
 * What went wrong. Kinds never change, and later releases may add some. `internal` means that
 * WebAssembly stopped, as when a level needs more than its 4 GB.
 */
export type ErrorKind = Shared.ErrorKind | "internal";

/** Whatever is refused. The game is as it was. */
export class WinnableError extends Error {
  override readonly name = "WinnableError";
  /** The cause, for a program to act on. */
  readonly kind: ErrorKind;
  /** Why a move is illegal, as a word of its game such as `covered` or `full`. */
  readonly reason: string | undefined;
  /** The option, of the call or of its spec, that is at fault. */
  readonly field: string | undefined;

  constructor(
    kind: ErrorKind,
    message: string,
    details: { cause?: unknown; reason?: string; field?: string } = {},
  ) {
    super(message, details);
    this.kind = kind;
    this.reason = details.reason;
    this.field = details.field;
  }
}
