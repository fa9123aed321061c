/** The rules in brief, under the kit's options: for the first page, and for the wings of a screen. */
import { allOf, at, type Text } from '#base';
import { placesFor } from '../rules/options.ts';
import type { KitOptions } from './kit.ts';
import { message } from './messages/index.ts';

function rewardsOf(options: KitOptions) {
  const places = placesFor(options, options.players);
  return { isPlain: places.length === 1 && at(places, 0) === 1, points: allOf(places.map(String)) };
}

export function sectionsOf(options: KitOptions): { id: string; title: Text; text: Text }[] {
  const { favouredValue, rounds, meeples, tribes, supplyDice, leftoversStay, openTribute } = options;
  const { isPlain, points } = rewardsOf(options);
  const texts = {
    setUp: message('rules.setUp.text', { meeples, tribes, rounds }),
    supply: message('rules.supply.text', { supplyDice }),
    place: message('rules.place.text'),
    gather: message('rules.gather.text', { leftoversStay }),
    tribute: message('rules.tribute.text', { openTribute }),
    end: message(isPlain ? 'rules.end.text' : 'rules.end.places', { favouredValue, points }),
    ranked: message('rules.ranked.text'),
  };
  return (Object.keys(texts) as (keyof typeof texts)[])
    .filter((id) => isPlain || id !== 'ranked')
    .map((id) => ({ id, title: message(`rules.${id}.title`), text: texts[id] }));
}

export function remindersOf(options: KitOptions): Record<'round' | 'end', { title: Text; text: Text }> {
  const { favouredValue, rounds, meeples, supplyDice } = options;
  const { isPlain, points } = rewardsOf(options);
  return {
    round: { title: message('reminder.round.title'), text: message('reminder.round.text', { supplyDice, meeples }) },
    end: {
      title: message('reminder.end.title', { rounds }),
      text: message(isPlain ? 'reminder.end.text' : 'reminder.end.places', { favouredValue, points }),
    },
  };
}
