/** Words for a game and its bots that several pages share. */
import { capitalised } from '#base';
import type { Box } from '#ui';
import { say } from '../messages/index.ts';

export function playerRange({ players: { min, max } }: Box): string {
  return min === max ? say('box.exactPlayers', { count: min }) : say('box.players', { min, max });
}

export function boxFacts(box: Box): string {
  return say('box.facts', { players: playerRange(box), minutes: box.minutes });
}

/** A game may have levels of its own, such as a baseline for the lab. Each goes by the name that commands take. */
export function levelName(level: string): string {
  return say('level', { level, name: capitalised(level) });
}
