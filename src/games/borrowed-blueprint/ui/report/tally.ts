/** What one pupil's turns add up to. */

import { plain, sum, tabulate } from '#base';
import type { OutOf } from '#ui';
import { SPATIAL_KINDS, type SpatialKind } from '../../language/meaning/phrases.ts';
import { tongueOf } from '../../language/setting.ts';
import { phrasesOf as bankOf } from '../../language/words/phrase-bank.ts';
import type { Turn } from './turns.ts';

export interface JobTally {
  readonly rounds: number;
  readonly typedRounds: number;
  readonly points: OutOf;
  /** Pieces that ended in the card's cell, whatever a slip then cost. */
  readonly right: OutOf;
}

export interface Tally {
  readonly pupil: number;
  readonly director: JobTally;
  readonly builder: JobTally;
  readonly slips: number;
  /** Clues of each kind. */
  readonly used: Readonly<Record<SpatialKind, number>>;
  readonly followed: Readonly<Record<SpatialKind, OutOf>>;
  /** Of the pack's phrases, in its order. */
  readonly phrases: readonly string[];
}

export function talliesOf(turns: readonly Turn[]): Tally[] {
  return [...new Set(turns.map(({ pupil }) => pupil))].map((pupil) => {
    const own = turns.filter((turn) => turn.pupil === pupil);
    const directed = own.filter(({ job }) => job === 'director');
    const built = own.filter(({ job }) => job === 'builder');
    const used = directed.flatMap(({ words }) => words?.used ?? []);
    const tried = built.flatMap(({ words }) => words?.tried ?? []);
    const typed = own.map(phraseFinder);
    return {
      pupil,
      director: jobTally(directed),
      builder: jobTally(built),
      slips: sum(directed.map(({ slips }) => slips)),
      used: tabulate(SPATIAL_KINDS, (kind) => used.filter((each) => each === kind).length),
      followed: tabulate(SPATIAL_KINDS, (kind) => {
        const pieces = tried.filter((each) => each.kind === kind);
        return { got: pieces.filter(({ isFollowed }) => isFollowed).length, of: pieces.length };
      }),
      phrases: phrasesOf(own).filter((phrase) => typed.some((holds) => holds(phrase))),
    };
  });
}

function jobTally(turns: readonly Turn[]): JobTally {
  const of = sum(turns.map(({ options }) => options.pieces));
  const marks = turns.flatMap(({ marking }) => Object.values(marking.marks));
  return {
    rounds: turns.length,
    typedRounds: turns.filter(({ words }) => words).length,
    points: { got: sum(turns.map(({ marking }) => marking.points)), of },
    right: { got: marks.filter((mark) => mark !== 'miss' && mark !== 'off').length, of },
  };
}

/** A pack's phrases as its word bank showed them: a ready-made pack's follow the language of the clues. */
export function phrasesOf(turns: readonly Turn[]): string[] {
  const games = [...new Set(turns.map(({ options }) => options))];
  return [...new Set(games.filter(({ phrases }) => phrases.length > 0).flatMap(bankOf))];
}

/** The pupil's own messages. */
export function typedIn({ acts, seat }: Turn): string[] {
  return acts.flatMap((act) => (act.type === 'say' && act.by === seat ? [act.text] : []));
}

/** Its words in small letters and with no accents, each between spaces. "Du" is spelt out, so that it holds "de". */
function spaced(text: string, { options }: Turn): string {
  const { contractions } = tongueOf(options).spelling;
  const words = plain(text)
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return (words ?? [])
    .flatMap((word) => contractions?.get(word)?.split(' ') ?? word)
    .map((word) => ` ${word} `)
    .join('');
}

/** Tells whether the pupil typed a phrase, which may have gaps to fill: "between … and …". */
function phraseFinder(turn: Turn): (phrase: string) => boolean {
  const messages = typedIn(turn).map((message) => spaced(message, turn));
  return (phrase) => {
    const stretches = phrase
      .split(/…|\.{2,}|_+/)
      .map((stretch) => spaced(stretch, turn))
      .filter(Boolean);
    return stretches.length > 0 && messages.some((message) => holdsInTurn(message, stretches));
  };
}

function holdsInTurn(text: string, [first, ...rest]: readonly string[]): boolean {
  if (first === undefined) return true;
  const place = text.indexOf(first);
  return place >= 0 && holdsInTurn(text.slice(place + first.length), rest);
}
