import { Refusal } from '../engine/refusal.ts';
import { checkHost, findPerson, ownSeat } from './access.ts';
import type { Action } from './actions.ts';
import { chat } from './chat.ts';
import { addTime, markSeen, pause, resume } from './clock.ts';
import { closePhase } from './flow.ts';
import { passHost } from './host.ts';
import { chooseGame, reopen, start } from './lobby.ts';
import { lend } from './moves.ts';
import { addBot, admit, arrange, claim, handOver, queue, remove, rename, setBot, sit } from './seating.ts';
import { everyone, isPlaying, type Key, type Person, phaseOf } from './state.ts';
import type { Step } from './step.ts';

/** Carries out an action, if whoever sent it may. */
export function act(step: Step, key: Key, action: Action): void {
  const { table } = step;
  const ownOrHosted = (people: readonly Person[], id: number) => {
    const person = findPerson(people, id);
    if (person.key !== key) checkHost(table, key);
    return person;
  };
  switch (action.type) {
    case 'sit':
      sit(step, key, action.name);
      break;
    case 'queue':
      queue(step, key, action.name);
      break;
    case 'claim':
      claim(step, key, findPerson(table.seats, action.person));
      break;
    case 'admit': {
      const claimant = findPerson(table.guests, action.guest);
      if (claimant.claims === null)
        throw new Refusal('no-such-person', `${claimant.name} has not asked for a seat back.`);
      admit(step, claimant, ownOrHosted(table.seats, claimant.claims));
      break;
    }
    case 'rename':
      rename(step, ownOrHosted(everyone(table), action.person), action.name);
      break;
    case 'remove': {
      const person = findPerson(everyone(table), action.person);
      const isTurningDownAClaim = table.seats.some(({ id, key: owner }) => id === person.claims && owner === key);
      remove(step, isTurningDownAClaim ? person : ownOrHosted(everyone(table), person.id));
      break;
    }
    case 'set-bot':
      setBot(step, ownOrHosted(table.seats, action.person), action.level);
      break;
    case 'chat':
      chat(step, key, action.text);
      break;
    case 'seen':
      if (isPlaying(table) && action.phase === phaseOf(table)) markSeen(step, ownSeat(table, key));
      break;
    case 'lend':
      lend(step, ownSeat(table, key), action.to);
      break;
    default:
      checkHost(table, key);
      actAsHost(step, action);
      break;
  }
}

type OpenToAll = 'sit' | 'queue' | 'claim' | 'admit' | 'rename' | 'remove' | 'set-bot' | 'chat' | 'seen' | 'lend';

function actAsHost(step: Step, action: Exclude<Action, { type: OpenToAll }>): void {
  const { table } = step;
  switch (action.type) {
    case 'choose':
      chooseGame(step, action.game, action.options);
      break;
    case 'configure': {
      const { hints = table.settings.hints, locked = table.settings.locked, chat = table.settings.chat } = action;
      step.add({ type: 'settings', change: { hints, locked, chat } });
      break;
    }
    case 'add-bot':
      addBot(step, action.level);
      break;
    case 'arrange':
      arrange(step, action.people);
      break;
    case 'hand-over':
      handOver(step, findPerson(table.seats, action.person), findPerson(table.guests, action.guest));
      break;
    case 'pass-host':
      passHost(step, findPerson(everyone(table), action.person));
      break;
    case 'start':
      // The reply to a start may be lost, and then it is sent again.
      if (!isPlaying(table)) start(step);
      break;
    case 'pause':
      pause(step);
      break;
    case 'resume':
      resume(step);
      break;
    case 'add-time':
      step.during(action.phase);
      addTime(step, action.seconds);
      break;
    case 'go-on':
      step.during(action.phase);
      closePhase(step);
      break;
    case 'end':
      if (isPlaying(table)) step.add({ type: 'finished' });
      break;
    case 'reopen':
      reopen(step);
      break;
  }
}
