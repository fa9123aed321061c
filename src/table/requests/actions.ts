import * as z from 'zod';

const person = z.int();
const name = z.string();
const phase = z.string();
const action = <Type extends string, Shape extends z.ZodRawShape>(type: Type, description: string, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape }).describe(description);

/** What an action was chosen in. It is `late` anywhere else. */
const about = {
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
  action('seen', 'This seat has finished watching the reveal.', { phase }),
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
  action('hand-over', "Host: give a person's seat to a guest.", { ...about, person, guest: person }),
  action('start', 'Host: start a game or a rematch.', about),
  action('pause', 'Host: stop the clock and the play.', about),
  action('resume', 'Host: go on after a pause.', about),
  action('add-time', 'Host: put the deadline back.', { phase, seconds: z.int().min(1).max(3600) }),
  action('go-on', 'Host: ring the bell now, without those who are awaited.', { phase }),
  action('end', 'Owner, or a host if the owner has left: end the game early. Nobody wins.', about),
  action('reopen', 'Host: go back to the lobby after a game.', about),

  action('configure', 'Owner: change settings.', {
    hints: z.boolean().optional(),
    locked: z.boolean().optional(),
    chat: z.boolean().optional(),
  }),
  action('pass-host', 'Owner: give the table to somebody else.', { person }),
  action('let-back', 'Owner: undo a removal.', { person }),
]);

export type Action = z.infer<typeof actionSchema>;
