/** A record holds the English name of a card that the game made. Each reader gets it in their own language. */
import { inLanguage, inWords, pick, type Random, type Text } from '#base';
import { CLASSIC_DECK } from './deck.ts';
import type { Card } from './grid.ts';
import { message, STARTER_CARDS } from './messages/index.ts';

const MOODS =
  `Amber Brass Chalk Copper Crooked Distant Drowsy Early Empty Faded Foggy Frosted Gilded Hidden Hollow Humming
  Ivory Leaning Linen Lost Midnight Mossy Narrow Painted Paper Patient Pebbled Salt Secret Silver Sleeping Slow Summer Sunken
  Tidal Tin Velvet Wandering Willow Winter`.split(/\s+/);
const PLACES =
  `Alcove Arcade Attic Bakery Balcony Bandstand Boathouse Bookshop Bridge Canal Carousel Cellar Cloister Dovecote
  Fountain Gallery Gatehouse Greenhouse Harbour Hayloft Jetty Kiosk Library Lighthouse Market Meadow Mill Orchard Pantry
  Pavilion Pier Porch Quarry Rooftop Stairwell Terrace Theatre Tramway Veranda Workshop`.split(/\s+/);

export function freshName(random: Random): string {
  return `The ${pick(MOODS, random)} ${pick(PLACES, random)}`;
}

/** By their English, which is put into words at the first need. */
let starters: ReadonlyMap<string, Text> | undefined;

/** A name that the game could not have given is somebody's own, and stays as it is. */
export function cardName({ name }: Pick<Card, 'name'>): Text {
  const number = CLASSIC_DECK.findIndex((card) => card.name === name) + 1;
  if (number > 0) return message('classic', { number, name });
  starters ??= inLanguage('en', () => new Map(STARTER_CARDS.map((title) => [inWords(title), title])));
  const starter = starters.get(name);
  if (starter) return starter;
  const [, position] = name.match(/^Card ([1-9]\d{0,2})$/) ?? [];
  if (position) return message('unnamedCard', { number: Number(position) });
  const [, mood = '', place = ''] = name.match(/^The (\w+) (\w+)$/) ?? [];
  return MOODS.includes(mood) && PLACES.includes(place) ? message('fresh', { mood, place }) : name;
}
