/** What carries out each action. */

import type { Seat } from '#engine';
import { beginHomework, checkOpen, setHomework, setRegister } from '../classes/index.ts';
import { choose, finishHowTo, group, plan, showHowTo, start } from '../heats/index.ts';
import type { Step } from '../log/index.ts';
import {
  addBot,
  admit,
  arrange,
  chat,
  claim,
  configure,
  dismiss,
  handOver,
  join,
  leave,
  letBack,
  mute,
  passTable,
  queue,
  remove,
  rename,
  reopen,
  setBot,
  sit,
  watch,
} from '../people/index.ts';
import {
  addTime,
  checkUnpaused,
  endEarly,
  lend,
  markSeen,
  ownPlay,
  pause,
  playsFor,
  playsOf,
  resume,
  ringBell,
  tooLate,
} from '../play/index.ts';
import {
  found,
  heldSeat,
  isPlaying,
  isSlow,
  type Key,
  nextMatchNumber,
  phaseAt,
  phaseOf,
  statusOf,
  type TableState,
  withId,
} from '../state/index.ts';
import type { Action } from './actions.ts';
import { checkAllowed } from './permissions.ts';

/** Carries out an action, if whoever sent it may. Answers the seat, if it was for one. */
export function act(step: Step, key: Key, action: Action): Seat | undefined {
  checkAllowed(step, key, action);
  const isJoining = action.type === 'sit' || action.type === 'queue' || action.type === 'join';
  if (isJoining && step.table.homework) return beginHomework(step, key, action.name);
  if (action.type === 'sit') return sit(step, key, action.name);
  // The reply to a start may be lost, and then it is sent again.
  if (action.type === 'start' && (isPlaying(step.table) || (action.howTo && step.table.howTo))) return undefined;
  if (action.type !== 'seen') checkInTime(step.table, action);
  if (action.type === 'add-bot') return addBot(step, action.level);
  perform(step, key, action);
  return undefined;
}

/** An action that names a heat, a match or a phase lands in no other. */
function checkInTime(table: TableState, action: Action): void {
  const isLobby = statusOf(table) === 'lobby';
  const numbers = isLobby ? [nextMatchNumber(table)] : table.heat.map(({ number }) => number);
  const phases = isLobby ? [phaseAt(table, undefined)] : table.heat.map(phaseOf);
  if ('heat' in action && action.heat !== undefined && action.heat !== numbers[0]) throw tooLate();
  if ('match' in action && action.match !== undefined && !numbers.includes(action.match)) throw tooLate();
  if ('phase' in action && action.phase !== undefined && !phases.includes(action.phase)) throw tooLate();
}

function perform(step: Step, key: Key, action: Exclude<Action, { type: 'sit' | 'add-bot' }>): unknown {
  const { table } = step;
  switch (action.type) {
    case 'queue':
      return queue(step, key, action.name);
    case 'join':
      return join(step, key, action.name);
    case 'watch':
      return watch(step, key);
    case 'leave':
      return leave(step, key);
    case 'claim':
      return claim(step, key, action);
    case 'admit':
      return admit(step, found(withId(table.claims, action.guest)));
    case 'rename':
      return rename(step, action.person, action.name);
    case 'remove': {
      const pending = withId(table.claims, action.person);
      if (pending) return dismiss(step, key, pending);
      return withId(table.people, action.person)?.key === key ? leave(step, key) : remove(step, action.person);
    }
    case 'let-back':
      return letBack(step, found(withId(table.people, action.person)));
    case 'set-bot':
      return setBot(step, found(heldSeat(table, action.person)), action.level);
    case 'hand-over':
      return handOver(step, found(heldSeat(table, action.person)), action.guest);
    case 'chat':
      return chat(step, key, action.text);
    case 'seen': {
      if (table.howTo && action.phase === phaseAt(table, undefined)) return finishHowTo(step, key);
      if (playsOf(step, action).length === 0) return undefined;
      const { play, seat } = ownPlay(step, key);
      return phaseOf(play.match) === action.phase && markSeen(play, seat);
    }
    case 'lend':
      return lend(step, key, action.to);
    case 'choose':
      return choose(step, action.game, action.options);
    case 'arrange':
      return arrange(step, action.people);
    case 'group':
      return group(step, action.matches);
    case 'configure': {
      const { type, ...change } = action;
      return configure(step, change);
    }
    case 'mute':
      return mute(step, found(withId(table.people, action.person)).id, action.muted);
    case 'register':
      return setRegister(step, action.names);
    case 'close-at':
      return setHomework(step, action);
    case 'plan':
      return plan(step, action);
    case 'pass-host':
      return passTable(step, found(withId(table.people, action.person)));
    case 'start':
      // At a slow table each reads the how-to-play when they come.
      return action.howTo && !isSlow(table) ? showHowTo(step) : start(step);
    case 'reopen':
      return reopen(step);
    case 'pause':
      return playsFor(step, action).forEach(pause);
    case 'resume':
      return playsFor(step, action).forEach(resume);
    case 'add-time':
      return addTime(playsFor(step, action), action.seconds);
    case 'go-on': {
      const [play] = playsFor(step, action);
      checkUnpaused(play);
      checkOpen(step);
      return ringBell(play);
    }
    case 'end':
      return playsOf(step, action).forEach(endEarly);
  }
}
