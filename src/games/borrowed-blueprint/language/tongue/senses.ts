/**
 * What words mean, whatever the tongue. A sense is a label, which happens to be spelt in English. The shared grammar in
 * `reading/` speaks only of senses, and a tongue's own patterns bring its words into the order that it expects.
 */

export const wordsIn = (text: string) => text.trim().split(/\s+/);

/** A number is a sense too, as `2` and `2nd` are. */
export const SENSES: ReadonlySet<string> = new Set(
  wordsIn(`
    left right up down above below top bottom higher lower far across over
    cell step row column line corner edge side end half quarter middle inner core inward board piece empty gap skip apart
    just straight somewhere touch next diagonal horizontal vertical aligned same knight oclock degree between halfway
    sandwich nearest near farthest toward until clockwise anticlockwise likewise ordered away opposite equal mirror other
    beyond front before after through joining together complete continue rectangle last more too bit
    is move start swap replace instead remove off undo back stay has where it its that there them all
    on to of from as by with and or but later not no sorry wrong yes good unclear
  `),
);

/** The sense of an ordinal in figures, whatever its ending: "2e", "2da". */
export function ordinalIn(text: string): string | undefined {
  const [, nth] = /^(\d+)\D/.exec(text) ?? [];
  return nth && nth + (['st', 'nd', 'rd'][Number(nth) - 1] ?? 'th');
}

/** The signs that mean the same everywhere. */
export const SIGNS: Readonly<Record<string, string>> = {
  left: '← ⬅',
  right: '➡',
  up: '↑ ⬆',
  down: '↓ ⬇',
  'up left': '↖',
  'up right': '↗',
  'down left': '↙',
  'down right': '↘',
  is: '=',
  on: '@',
  to: '-> → >',
  and: '& +',
  yes: '👍',
  unclear: '█',
  ',': ', : ( ) [ ] { } — – /',
  '.': '. ! ? ; … \n |',
};

/** The classes that patterns name. A number is also `NUMBER`, an ordinal `NTH`, and a piece `PIECE`. */
export const CLASSES: Readonly<Record<string, string>> = {
  SIDEWAYS: 'left right',
  UPRIGHT: 'up down above below top bottom higher lower',
  WAY: 'left right up down above below top bottom higher lower',
  UNIT: 'cell step row column line',
  LINE: 'row column line edge side',
  PREPOSITION: 'above below touch opposite mirror near beyond toward diagonal nearest',
  EXTREME: 'nearest farthest opposite diagonal',
  THING: 'A B C D E F G H it',
  BREAK: ', . and but later with',
};

/** What ends a clause, and what comes before one. */
export const STOP = 'END|BREAK';
export const OPENING = 'START|BREAK';
