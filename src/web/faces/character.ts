import type { Text } from '#base';
import type { Face, Room } from '#ui';
import { say } from '../messages/index.ts';
import { levelName } from '../parts/index.ts';

export interface Character {
  readonly level: string;
  readonly name: string;
  readonly about?: Text;
  readonly face?: Face;
}

/** `null` for a level with no name of its own, such as a baseline. */
export function characterOf({ game, faces }: Room, level: string | null): Character | null {
  const bot = game.bots?.find((each) => each.level === level);
  return bot?.name ? { level: bot.level, name: bot.name, about: bot.about, face: faces?.[bot.level] } : null;
}

/** For a list to choose from: "Plumbline (Medium)". */
export function botTitle(room: Room, level: string): string {
  const character = characterOf(room, level);
  return character ? say('level.named', { name: character.name, level: levelName(level) }) : levelName(level);
}
