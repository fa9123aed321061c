import { inWords } from '#base';
import type { Figure, OutOf } from '#ui';
import { say } from './messages/index.ts';

export function isOutOf(figure: Figure): figure is OutOf {
  return typeof figure === 'object' && figure !== null && 'got' in figure;
}

export function figureInWords(figure: Figure): string {
  if (figure === null) return say('figure.none');
  if (typeof figure === 'number') return say('figure.count', { count: figure });
  return isOutOf(figure) ? say('figure.outOf', { got: figure.got, of: figure.of }) : inWords(figure);
}
