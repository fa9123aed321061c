import { Select } from '../parts/index.ts';
import { say } from './messages/index.ts';

const HOURS = [1, 4, 12, 24, 48, 72, 168];

interface Props {
  readonly hours: number | null;
  /** Without this, only slow paces are offered. */
  readonly mayBeLive?: boolean;
  readonly onChange: ((hours: number | null) => void) | null;
}

export function PaceField({ hours, mayBeLive, onChange }: Props) {
  const slow = [...new Set([...HOURS, ...(hours ? [hours] : [])])].sort((one, other) => one - other);
  return (
    <Select
      label={say('pace.label')}
      note={hours === null ? undefined : say('pace.note')}
      value={hours}
      choices={[...(mayBeLive ? [null] : []), ...slow].map((value) => ({ value, label: paceInWords(value) }))}
      onChange={onChange}
    />
  );
}

function paceInWords(hours: number | null): string {
  if (hours === null) return say('pace.live');
  return hours % 24 === 0 ? say('pace.days', { days: hours / 24 }) : say('pace.hours', { hours });
}
