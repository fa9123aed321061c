import { Refusal } from '../../base/refusal.ts';

/** Reads a request body or a socket frame. What comes out is shallow enough for any code that recurses. */
export function readMessage(text: string, maxNesting: number): unknown {
  let message: unknown;
  try {
    message = JSON.parse(text);
  } catch {
    throw new Refusal('not-json', 'The message is not valid JSON.');
  }
  if (isDeeper(message, maxNesting)) throw new Refusal('too-deep', `A message can nest up to ${maxNesting} levels.`);
  return message;
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => isDeeper(part, levels - 1));
}
