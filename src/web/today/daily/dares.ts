/** A link that dares a friend to the same deal. Anybody can write one, so its name is only text and its score only a claim. */
import { useEffect } from 'react';
import { tidy } from '#base';
import { USUAL_LIMITS } from '#table';
import { recall, remember } from '#ui';
import { type Challenge, dailyId } from '../../device/index.ts';
import { href } from '../../shell/index.ts';

const MOST_KEPT = 50;
const STORED_AS = 'dares';

export interface Dare {
  /** May be empty. */
  readonly name: string;
  readonly score: number;
}

export const pageOf = ({ game, date }: Challenge) => href('today', date, game);

/** The score comes last, because a link loses any punctuation at its end. */
export function dareLink(challenge: Challenge, { name, score }: Dare): string {
  return `${pageOf(challenge)}?${new URLSearchParams({ ...(name && { by: name }), score: String(score) })}`;
}

/** `null` unless it holds a score. The deal can be played all the same. */
export function readDare(query: URLSearchParams): Dare | null {
  const score = query.get('score') ?? '';
  if (!/^\d{1,3}$/.test(score)) return null;
  const name = [...tidy(query.get('by') ?? '')].slice(0, USUAL_LIMITS.nameLength).join('');
  return { name, score: Number(score) };
}

type KeptDare = Dare & { readonly id: string };

function keepDare(dare: KeptDare): void {
  const others = recall<KeptDare[]>(STORED_AS, []).filter(({ id }) => id !== dare.id);
  remember(STORED_AS, [dare, ...others].slice(0, MOST_KEPT));
}

/** The dare in the page's address, or else the latest that came for this challenge, which outlasts the game. */
export function useDare(challenge: Challenge, query: URLSearchParams): Dare | undefined {
  const id = dailyId(challenge);
  const linked = readDare(query);
  useEffect(() => {
    if (linked) keepDare({ id, ...linked });
  });
  return linked ?? recall<KeptDare[]>(STORED_AS, []).find((dare) => dare.id === id);
}
