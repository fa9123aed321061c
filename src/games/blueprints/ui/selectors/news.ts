/** What has happened, as both the log and the screens tell it. */
import { at, type Text } from '#base';
import type { Reveal } from '../../rules/awards.ts';
import type { Material } from '../../rules/dice.ts';
import { dieTerm, nameOf, termFor } from '../../rules/names.ts';
import type { Take } from '../../rules/rules.ts';
import type { View } from '../../rules/view.ts';
import { message } from '../messages/index.ts';
import { inOrder } from './descriptions.ts';
import type { Won } from './honours.ts';

/** A take, and the discard that followed it if there was one. */
export function tellTakes([take, discard]: readonly Take[], names: readonly string[]): Text {
  if (!take) return '';
  const [name, die] = [at(names, take.seat), dieTerm(take.die)];
  if (!discard) return message(`took.${take.use}`, { name, die });
  return message(take.use === 'built' ? 'news.builtAndDiscarded' : 'news.setAsideAndDiscarded', {
    name,
    die,
    discard: dieTerm(discard.die),
  });
}

export function tellMover({ step, mover }: View, names: readonly string[]): Text {
  return message(step === 'discard' ? 'prompt.waitForDiscard' : 'prompt.wait', { name: at(names, mover) });
}

export function tellDemand(demand: readonly Material[]): Text {
  return message('news.demand', { materials: demand.length > 0 ? inOrder(demand.map(termFor)) : '' });
}

export function tellHonour({ kind, seat, tie }: Won, { demand }: Reveal, names: readonly string[]): Text {
  const [honour, name] = [nameOf(kind), at(names, seat)];
  if (!tie) return message('news.honour', { honour, name });
  const material = termFor(at(demand, tie.by === 'first-demand' ? 0 : 1));
  return message(`tie.${tie.by}`, { honour, name, rival: at(names, tie.rival), material });
}

export function tellStarter({ ranking }: Reveal, names: readonly string[]): Text {
  return message('news.starter', { name: at(names, at(ranking, ranking.length - 1)) });
}
