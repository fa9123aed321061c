import { allOf, at } from '#base';
import type { RulesProps, Slide } from '#ui';
import { type Options, placesFor } from '../../rules/options.ts';
import { message } from '../messages/index.ts';
import { Giving, Opening, Sending, Sharing, TheTribes } from './pictures.tsx';

export function howTo(table: RulesProps<Options>): Slide[] {
  const { meeples, favouredValue, rounds, tribes } = table.options;
  const places = placesFor(table.options, table.players);
  const [first, all] = [at(places, 0), allOf(places.map(String))];
  return [
    { text: message('howTo.aim', { tribes }), picture: <TheTribes {...table} /> },
    { text: message('howTo.place', { meeples }), picture: <Sending {...table} /> },
    { text: message('howTo.gather'), picture: <Sharing {...table} /> },
    { text: message('howTo.tribute', { favouredValue }), picture: <Giving {...table} /> },
    { text: message('howTo.end', { rounds, places: places.length, first, all }), picture: <Opening {...table} /> },
  ];
}
