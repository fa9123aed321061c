/**
 * Which spatial words a builder followed. A clue is put to them only if it was true and enough: the builder bot, told the
 * same at the same grid, puts the piece in the card's cell.
 */

import type { Seat } from '#engine';
import type { Card, Grid, Piece } from '../../cards/grid.ts';
import { hear } from '../../language/meaning/builder/hearing.ts';
import { startingFrom } from '../../language/meaning/builder/knowledge.ts';
import { landmarksIn, type SpatialKind } from '../../language/meaning/phrases.ts';
import { parsed } from '../../language/reading/parser.ts';
import { spatialWordsIn } from '../../language/reading/spatial-words.ts';
import type { Setting } from '../../language/setting.ts';
import type { Act } from '../../rules/bench.ts';
import { blackedOut } from '../../rules/view.ts';

export interface Words {
  /** Each kind once for each clue that held it. */
  readonly used: readonly SpatialKind[];
  /** Each kind once for each piece that was placed by it. */
  readonly tried: readonly { readonly kind: SpatialKind; readonly isFollowed: boolean }[];
}

/** The clues that were true and enough for one piece. */
interface Telling {
  readonly kinds: readonly SpatialKind[];
  readonly landmarks: readonly Piece[];
  /** Nothing has been said of the piece since. */
  readonly isLastWord: boolean;
  /** The builder has put the piece on the grid since. */
  readonly isActedOn: boolean;
}

interface Work {
  readonly card: Card;
  readonly grid: Grid;
  readonly acts: readonly Act[];
}

export function wordsIn({ card, grid, acts }: Work, director: Seat, setting: Setting): Words {
  const used: SpatialKind[] = [];
  const tellings = new Map<Piece, Telling>();
  /** The words of clues that are not yet enough. */
  const begun = new Map<Piece, SpatialKind[]>();
  let known = startingFrom(setting.size.empty, setting.size);

  function amend(piece: Piece, change: Partial<Telling>): void {
    const telling = tellings.get(piece);
    if (telling) tellings.set(piece, { ...telling, ...change });
  }

  function listen(clue: string): void {
    const before = known;
    const words = spatialWordsIn(clue, setting, before);
    used.push(...new Set(words.map(({ kind }) => kind)));
    known = hear(before, parsed(clue, setting));
    for (const piece of setting.size.pieces) {
      const said = words.filter((word) => word.piece === piece).map(({ kind }) => kind);
      const kinds = [...(begun.get(piece) ?? []), ...said];
      const hasMoved = known.grid[piece] !== before.grid[piece];
      begun.set(piece, !hasMoved && known.open.some((task) => task.piece === piece) ? kinds : []);
      if (hasMoved && known.grid[piece] === card.cells[piece]) {
        const landmarks = landmarksIn(known.lastMoves[piece]?.clue ?? []);
        const all = [...new Set([...(tellings.get(piece)?.kinds ?? []), ...kinds])];
        tellings.set(piece, { kinds: all, landmarks, isLastWord: true, isActedOn: false });
      } else if (hasMoved || said.length > 0) amend(piece, { isLastWord: false });
    }
  }

  for (const act of acts) {
    if (act.type === 'say' && act.by === director) listen(blackedOut(act.text, act.hidden ?? []));
    if (act.type !== 'move') continue;
    known = { ...known, grid: { ...known.grid, [act.piece]: act.cell } };
    amend(act.piece, { isActedOn: act.cell !== null });
  }

  const isRight = (piece: Piece) => grid[piece] === card.cells[piece];
  const tried = [...tellings].flatMap(([piece, { kinds, landmarks, isLastWord, isActedOn }]) => {
    // A piece that is rightly beside a misplaced one is no second mistake.
    const isFair = isActedOn && (isRight(piece) || (isLastWord && landmarks.every(isRight)));
    return isFair ? kinds.map((kind) => ({ kind, isFollowed: isRight(piece) })) : [];
  });
  return { used, tried };
}
