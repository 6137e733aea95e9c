/** An expected "no". Its reason is plain text that names the cause and the way forward. */
export class Refusal {
  readonly reason: string;

  constructor(reason: string) {
    this.reason = reason;
  }
}

export type Result<T> = T | Refusal;

export function refuse(reason: string): Refusal {
  return new Refusal(reason);
}

export function refused(result: unknown): result is Refusal {
  return result instanceof Refusal;
}
