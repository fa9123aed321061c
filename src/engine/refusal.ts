/** Input that we turn down. It changes nothing, and its sentence always reaches whoever sent the input. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  /** Stable, for programs: `late`, `too-low`. */
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** Runs `work`, and starts the sentence of any refusal with the place that it concerns: "event 12: …". */
export function within<Value>(place: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `${place}: ${error.message}`) : error;
  }
}
