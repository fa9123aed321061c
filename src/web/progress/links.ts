import { href } from '../shell/index.ts';
import type { Exercise } from './form.ts';

export function linkTo({ saved, mistake }: Exercise): string {
  return href('progress', 'practice', saved.id, mistake.event);
}
