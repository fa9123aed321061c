import { range } from '#base';
import type { Teaching } from '#ui';
import type { BlueprintPack } from '../../cards/pack.ts';
import { MOST_ROUNDS } from '../../rules/options.ts';
import { message } from './messages/index.ts';

const EVEN_ROUNDS = range(MOST_ROUNDS / 2).map((index) => 2 * (index + 1));

/** Learners need longer to find their words than the usual clocks give. */
export const asks: Teaching['asks'] = {
  class: [
    { key: 'rounds', usual: 4 },
    { key: 'lang' },
    { key: 'talk', note: message('asks.talk') },
    { key: 'readSeconds', usual: 30 },
    { key: 'buildSeconds', usual: 180 },
  ],
  homework: [{ key: 'lang' }, { key: 'rounds', usual: 4, only: EVEN_ROUNDS, note: message('asks.homeworkRounds') }],
};

export const cautions: Teaching<BlueprintPack>['cautions'] = ({ cards }, { rounds }) =>
  cards.length < Number(rounds) ? [message('asks.fewCards', { cards: cards.length, rounds: Number(rounds) })] : [];
