/** An expected "no". Its reason is plain text that names the cause and the way forward. */
export class Refusal {
  readonly reason: string;
  /** A fact for the views to word ahead of the reason. */
  readonly cause: { kind: string } | undefined;

  constructor(reason: string, cause?: { kind: string }) {
    this.reason = reason;
    this.cause = cause;
  }
}

export type Result<T> = T | Refusal;

export function refuse(reason: string, cause?: { kind: string }): Refusal {
  return new Refusal(reason, cause);
}

export function refused(result: unknown): result is Refusal {
  return result instanceof Refusal;
}
