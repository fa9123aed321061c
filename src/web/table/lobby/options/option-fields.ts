/** A game's options as the lobby shows them. */
import { isSame } from '#base';
import { formatField, type Game, type OptionInfo, type OptionValues, optionsIn } from '#engine';
import { say } from '../../messages/index.ts';

export interface OptionField extends OptionInfo {
  readonly value: unknown;
}

export function fieldsOf({ schemas }: Game, options: unknown, hasClocks: boolean, hasPack = false): OptionField[] {
  return optionsIn(schemas.options)
    .map((option) => ({ ...option, value: (options as OptionValues)[option.key] }))
    .filter(({ group }) => group !== 'custom' && (hasClocks || group !== 'clock'))
    .filter(({ yieldsToPack }) => !(hasPack && yieldsToPack));
}

export function isRunningClock({ group, value }: OptionField): boolean {
  return group === 'clock' && value !== null;
}

/** What a player should know before the start: the clocks that will run, and every option that is not at its usual value. */
export function summaryOf(game: Game, options: unknown, hasClocks: boolean, hasPack = false): string[] {
  return fieldsOf(game, options, hasClocks, hasPack)
    .filter((field) => isRunningClock(field) || !isSame(field.value, field.usual))
    .map((field) => say('lobby.option', { title: field.title, value: wordsFor(field) }));
}

function wordsFor({ choices, value }: OptionField): string {
  if (typeof value === 'boolean') return value ? say('lobby.on') : say('lobby.off');
  return choices?.find((choice) => isSame(choice.value, value))?.label ?? formatField(value);
}
