import * as z from 'zod';
import { MOST_PUPILS } from '../classes/index.ts';
import { LONGEST_PLAYLIST } from '../heats/index.ts';
import { LONGEST_SLOW_HOURS } from '../people/index.ts';

const person = z.int();
const name = z.string();
const phase = z.string();
const action = <Type extends string, Shape extends z.ZodRawShape>(type: Type, description: string, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape }).describe(description);

export const registerSchema = z.array(name).max(MOST_PUPILS).describe('The names that pupils are offered.');
export const closesAtSchema = z
  .number()
  .min(0)
  .max(8.64e15)
  .describe('When homework closes, in milliseconds since 1970.');

export const slowHoursSchema = z
  .int()
  .min(1)
  .max(LONGEST_SLOW_HOURS)
  .nullable()
  .describe("Make the table slow: each move may take this many hours. With null, the game's own clock runs.");

/** What an action was chosen in. It is `late` anywhere else. */
const about = {
  heat: z.int().optional().describe('The number of the first of `matches` when this was chosen.'),
  match: z.int().optional().describe("The table's `match` when this was chosen."),
  phase: phase.optional().describe("The table's `phase` when this was chosen."),
};

/** Everything that people can ask of a table but moves and drafts. `person` and `guest` are ids from the table's view. */
export const actionSchema = z.discriminatedUnion('type', [
  action('sit', 'Take the next seat.', { name }),
  action('queue', 'Watch now, and sit when there is room.', { name }),
  action('join', 'Take the next seat if there is one, or else wait for one.', { name }),
  action('watch', 'Stay, and play no further game until you join again.', {}),
  action('leave', 'Leave the table, or withdraw a claim. In a game, a bot takes the seat.', {}),
  action('claim', 'Ask to be a person, given by id or by name, on this device.', {
    person: person.optional(),
    name: name.optional(),
  }),
  action('admit', "Grant a guest's claim. For a host, or that person's old device.", { guest: person }),
  action('rename', 'For the owner, or that person.', { person, name }),
  action('remove', 'For the owner, or that person. In a game, a bot takes the seat.', { person }),
  action('set-bot', 'Hand a seat to a bot, or back with null. For a host, or that person.', {
    ...about,
    person,
    level: z.string().nullable(),
  }),
  action('chat', 'Say something to the whole table.', { text: z.string() }),
  action('seen', 'This seat has finished watching the reveal or the how-to-play or, at a slow table, is up to date.', {
    phase,
  }),
  action('lend', "Lend this seat's controls to another seat, or take them back with null.", {
    ...about,
    to: z.int().nullable(),
  }),

  action('choose', 'Host: set the game and its options.', {
    ...about,
    game: z.string(),
    options: z.unknown().optional(),
  }),
  action('add-bot', 'Host: seat a bot.', { ...about, level: z.string().optional() }),
  action('arrange', 'Host: seat exactly these people, in this order.', { ...about, people: z.array(person) }),
  action('group', 'Host: say who plays with whom at a split table, or leave it to the deal with null.', {
    ...about,
    matches: z.array(z.array(person)).nullable(),
  }),
  action('hand-over', "Host: give a person's seat to a guest.", { ...about, person, guest: person }),
  action('start', "Host: start a game, a rematch or the playlist's next game.", {
    ...about,
    howTo: z.boolean().optional().describe('Show the how-to-play first. The heat starts as that ends.'),
  }),
  action('pause', 'Host: stop the clock and the play, in the match that is named or else in all.', about),
  action('resume', 'Host: go on after a pause.', about),
  action('add-time', 'Host: put the deadline back, in the match that is named or else in all.', {
    ...about,
    seconds: z.int().min(1).max(86_400),
  }),
  action('go-on', 'Host: ring the bell now, without those who are awaited.', { phase }),
  action('end', 'Owner, or a host if the owner has left: end the named match early, or else all. Nobody wins.', about),
  action('reopen', 'Host: go back to the lobby, after a game or from the how-to-play.', about),

  action('configure', 'Owner: change settings.', {
    hints: z.boolean().optional(),
    locked: z.boolean().optional(),
    chat: z.boolean().optional(),
    split: z.boolean().optional().describe('Up to 40 may sit, and they play in as few matches as the game allows.'),
    leadersMeet: z.boolean().optional().describe('Group a split heat by the standings.'),
    aids: z.boolean().optional().describe("Let the app show what a real table's players would have to remember."),
    readAlong: z.boolean().optional().describe('An owner with no seat sees every secret, and everybody is told.'),
    slowHours: slowHoursSchema.optional(),
  }),
  action('mute', 'Owner: stop somebody chatting and typing clues, or let them again.', { person, muted: z.boolean() }),
  action('register', "Owner: set the class's names.", { names: registerSchema }),
  action('close-at', "Owner: move homework's closing date. A time that has passed closes it now.", {
    closesAt: closesAtSchema,
  }),
  action('plan', 'Owner: set the games that the evening has left. `[]` ends it, and null leaves it open.', {
    ...about,
    games: z
      .array(z.strictObject({ game: z.string(), options: z.unknown().optional() }))
      .max(LONGEST_PLAYLIST)
      .nullable(),
    fresh: z.boolean().optional().describe("Begin a new evening, with nobody's points."),
  }),
  action('pass-host', 'Owner: give the table to somebody else.', { person }),
  action('let-back', 'Owner: undo a removal.', { person }),
]);

export type Action = z.infer<typeof actionSchema>;
