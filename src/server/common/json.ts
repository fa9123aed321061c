import { Refusal } from '#base';
import { message } from '../messages/index.ts';

/** Reads a request body or a socket frame. What comes out is shallow enough for any code that recurses. */
export function readMessage(text: string, maxNesting: number): unknown {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Refusal('not-json', message('request.notJson'));
  }
  if (isDeeper(json, maxNesting)) throw new Refusal('too-deep', message('request.tooDeep', { limit: maxNesting }));
  return json;
}

function isDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => isDeeper(part, levels - 1));
}
