/** What a team did, or was charged with, in words. */
import { at, capitalised, sentences, type Text } from '#base';
import { offenceOf } from '../../language/offences.ts';
import type { Setting } from '../../language/setting.ts';
import type { Act } from '../../rules/bench.ts';
import type { Slip } from '../../rules/scoring.ts';
import { BLACKED_OUT } from '../../rules/view.ts';
import { pieceName } from '../board/labels.ts';
import { placeName } from '../board/places.ts';
import { message } from '../messages/index.ts';

export function actSentence(act: Act, names: readonly string[], setting: Setting): Text {
  if (act.type === 'slip') {
    const { by, piece, reason } = act;
    const cost = piece
      ? message('slip.costsPiece', { piece: pieceName(piece, setting.names) })
      : message('slip.costsChoice');
    return sentences([message('act.slip'), ...reasonOf(by, reason), cost, calledBy(by, names)]);
  }
  const name = at(names, act.by);
  switch (act.type) {
    case 'move':
      return message('act.move', {
        name,
        piece: pieceName(act.piece, setting.names),
        place: placeName(act.cell, setting.size),
      });
    case 'say':
      return message('act.say', { name, text: aloud(act.text) });
    case 'forfeit':
      return message('act.forfeit', { name, piece: pieceName(act.piece, setting.names) });
  }
}

/** A screen reader can't say a black bar. */
function aloud(text: string): Text {
  const [before = '', ...after] = text.split(BLACKED_OUT);
  return after.reduce<Text>((sofar, next) => message('act.blackedOut', { before: sofar, after: next }), before);
}

/** At the check, after the team's name. */
export function slipSentence({ by, piece, isChosen, reason }: Slip, names: readonly string[], setting: Setting): Text {
  const cost = piece
    ? message(isChosen ? 'slip.gaveUp' : 'slip.lostPiece', { piece: pieceName(piece, setting.names) })
    : message('slip.lostPoint');
  return sentences([cost, ...reasonOf(by, reason), calledBy(by, names)]);
}

/** The referee's reason stands for a kind of slip. A player's is their own words. */
function reasonOf(by: Slip['by'], reason?: string | null): Text[] {
  if (!reason) return [];
  const offence = by === 'referee' && offenceOf(reason);
  if (offence) return [message(`offence.${offence}`)];
  return [message('slip.typedReason', { reason: capitalised(reason).replace(/\.$/, '') })];
}

function calledBy(by: Slip['by'], names: readonly string[]): Text {
  return typeof by === 'number' ? message('slip.calledBy', { name: at(names, by) }) : message(`slip.by.${by}`);
}
