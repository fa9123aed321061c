import * as z from 'zod';

const person = z.int();
const name = z.string();
const phase = z.string();
const action = <Type extends string, Shape extends z.ZodRawShape>(type: Type, description: string, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape }).describe(description);

/** Everything that people can ask of a table but moves and drafts. `person` and `guest` are ids from the table's view. */
export const actionSchema = z.discriminatedUnion('type', [
  action('sit', 'Take the next seat.', { name }),
  action('queue', 'Watch now, and sit when there is room.', { name }),
  action('claim', "Ask for a person's seat to move to this device.", { person }),
  action('admit', "Grant a guest's claim. For the host, or the seat's old device.", { guest: person }),
  action('rename', 'For the host, or that person.', { person, name }),
  action('remove', 'For the host, or that person. In a game, a bot takes the seat.', { person }),
  action('set-bot', 'Hand a seat to a bot, or back with null. For the host, or that person.', {
    person,
    level: z.string().nullable(),
  }),
  action('chat', 'Say something to the whole table.', { text: z.string() }),
  action('seen', 'This seat has finished watching the reveal.', { phase }),
  action('lend', "Lend this seat's controls to another seat, or take them back with null.", { to: z.int().nullable() }),

  action('choose', 'Host: set the game and its options.', { game: z.string(), options: z.unknown().optional() }),
  action('configure', 'Host: change settings.', {
    hints: z.boolean().optional(),
    locked: z.boolean().optional(),
    chat: z.boolean().optional(),
  }),
  action('add-bot', 'Host: seat a bot.', { level: z.string().optional() }),
  action('arrange', 'Host: seat exactly these people, in this order.', { people: z.array(person) }),
  action('hand-over', "Host: give a person's seat to a guest.", { person, guest: person }),
  action('pass-host', 'Host: make somebody else the host.', { person }),
  action('start', 'Host: start a game or a rematch.', {}),
  action('pause', 'Host: stop the clock and the play.', {}),
  action('resume', 'Host: go on after a pause.', {}),
  action('add-time', 'Host: put the deadline back.', { phase, seconds: z.int().min(1).max(3600) }),
  action('go-on', 'Host: ring the bell now, without those who are awaited.', { phase }),
  action('end', 'Host: end the game early. Nobody wins.', {}),
  action('reopen', 'Host: go back to the lobby after a game.', {}),
]);

export type Action = z.infer<typeof actionSchema>;
