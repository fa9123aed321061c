/** Which kinds of spatial words a clue holds, as the builder reads it. */
import type { Piece } from '../../cards/grid.ts';
import { type Context, ordersOf } from '../meaning/orders.ts';
import { kindOfWay, type Phrase, type Relation, SPATIAL_KINDS, type SpatialKind } from '../meaning/phrases.ts';
import type { Setting } from '../setting.ts';
import { parsed } from './parser.ts';

export interface SpatialWords {
  readonly kind: SpatialKind;
  /** The piece that they were said of, if that is known. */
  readonly piece: Piece | null;
}

const KIND_OF: Partial<Record<Relation, SpatialKind>> = {
  touch: 'next-to',
  diagonal: 'diagonal',
  horizontal: 'row-column',
  vertical: 'row-column',
};

function kindsOf(phrase: Phrase): readonly (SpatialKind | false | undefined)[] {
  switch (phrase.kind) {
    case 'step': {
      // "The row above" is one row up, though nobody counted.
      const isCounted = phrase.count !== null && (phrase.count > 1 || !phrase.isWide);
      const isByLine = phrase.count !== null && phrase.isWide;
      return [phrase.sign !== 0 && kindOfWay(phrase), isCounted && 'counting', isByLine && 'row-column'];
    }
    case 'side':
      return [kindOfWay(phrase)];
    case 'region':
      return phrase.said ?? [];
    case 'relation':
      return [KIND_OF[phrase.relation]];
    case 'figure':
      return [(phrase.shape === 'between' || phrase.shape === 'halfway') && 'between'];
    case 'hint':
      return [phrase.hint === 'middle' && 'middle'];
    case 'distance':
    case 'nth':
    case 'onward':
      return ['counting'];
    case 'anchor':
    case 'except':
      return phrase.phrases?.flatMap(kindsOf) ?? [];
    default:
      return [];
  }
}

/** Each kind once for each piece. With the pieces spoken of `recent`ly, "one more left" is known to be about the last. */
export function spatialWordsIn(
  text: string,
  setting: Setting,
  { grid = setting.size.empty, recent = [] }: Partial<Pick<Context, 'grid' | 'recent'>> = {},
): SpatialWords[] {
  const orders = ordersOf(parsed(text, setting).phrases, { size: setting.size, grid, recent, asked: null });
  return [...new Set(orders.map(({ piece }) => piece))].flatMap((piece) => {
    const said = orders.filter((order) => order.piece === piece).flatMap(({ phrases }) => phrases.flatMap(kindsOf));
    return SPATIAL_KINDS.filter((kind) => said.includes(kind)).map((kind) => ({ kind, piece }));
  });
}
