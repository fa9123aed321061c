import { canSay, inLanguage, inWords, type Text } from './catalogue/index.ts';
import { message } from './messages/index.ts';

/** Input that we turn down. It changes nothing, and its sentence always reaches whoever sent the input. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  /** Stable, for programs: `late`, `too-low`. */
  readonly code: string;
  /** What a screen says. `message` is the same in English, for programs and the terminal. */
  readonly text: Text;

  constructor(code: string, text: Text) {
    super(inLanguage('en', () => inWords(text)));
    this.code = code;
    this.text = text;
  }
}

/** A refusal as data, since an error loses its class between threads and on the wire. */
export interface Problem {
  readonly code: string;
  readonly message: string;
  readonly text?: Text;
}

export function asProblem({ code, message, text }: Required<Problem>): Problem {
  return typeof text === 'string' ? { code, message } : { code, message, text };
}

/** A sender may have catalogues that are not loaded here. Its English then stands. */
export function asRefusal({ code, message, text }: Problem): Refusal {
  return new Refusal(code, text && canSay(text) ? text : message);
}

/** Runs `work`, and starts the sentence of any refusal with the place that it concerns: "event 12: …". */
export function within<Value>(place: Text, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw placed(place, error);
  }
}

/** A refusal that starts with its place. Any other error is left as it is. */
export function placed(place: Text, error: unknown): unknown {
  return error instanceof Refusal ? new Refusal(error.code, message('within', { place, cause: error.text })) : error;
}
