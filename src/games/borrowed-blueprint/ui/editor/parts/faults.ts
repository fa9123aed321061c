import { Refusal, type Text } from '#base';

/** A refusal's words. Any other error is ours, and goes on. */
export function faultOf(error: unknown): Text {
  if (error instanceof Refusal) return error.text;
  throw error;
}

/** What the pack's reader would say, to show beside the field that it concerns. */
export function faultIn(check: () => unknown): Text | null {
  try {
    check();
    return null;
  } catch (error) {
    return faultOf(error);
  }
}
