import { inWords, isSame } from '#base';
import { type Game, optionsIn } from '#engine';
import type { Asked } from '#ui';

/** The options that a game asks a teacher about. Each has her last answer, if that is still on offer. */
export function questionsOf(game: Game, asks: readonly Asked[], answers: Readonly<Record<string, unknown>>) {
  const options = optionsIn(game.schemas.options);
  return asks.flatMap(({ key, usual, only, note }) => {
    const option = options.find((each) => each.key === key);
    if (!option?.choices) return [];
    const choices = option.choices.filter(({ value }) => only?.includes(value) ?? true);
    const isAnswered = choices.some(({ value }) => isSame(value, answers[key]));
    const value = isAnswered ? answers[key] : (usual ?? option.usual);
    return { key, label: option.title, note: note ? inWords(note) : option.description, choices, value };
  });
}
