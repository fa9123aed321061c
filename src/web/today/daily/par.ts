/** The best bot's score on a day's deal. It is worked out while the player plays, so that it is ready at the end. */
import { THINK } from '#jobs';
import type { Daily, Points } from '#ui';
import { parOn } from '../../client/index.ts';
import { type Challenge, dailyId } from '../../device/index.ts';
import { openRoom, openWorkers, type Shell } from '../../shell/index.ts';

const begun = new Map<string, Promise<Points>>();

async function workOut(shell: Shell, daily: Daily, challenge: Challenge): Promise<Points> {
  const pool = openWorkers(shell, 1);
  try {
    const { game } = await openRoom(shell, challenge.game);
    return await parOn(game, daily, challenge.date, (question) => pool.run(THINK, question));
  } finally {
    pool.close();
  }
}

/** A failure is forgotten, so that asking again tries again. */
export function findPar(shell: Shell, daily: Daily, challenge: Challenge): Promise<Points> {
  const id = dailyId(challenge);
  const par = begun.get(id) ?? workOut(shell, daily, challenge);
  begun.set(id, par);
  par.catch(() => begun.delete(id));
  return par;
}
