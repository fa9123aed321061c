import { CheckScreen } from './CheckScreen.tsx';
import type { TableProps } from './props.ts';
import { Work } from './Work.tsx';

export function Play(props: TableProps) {
  const { mine, seat, round } = props.view;
  return mine && seat !== null ? <Work key={round} {...props} mine={mine} seat={seat} /> : <CheckScreen {...props} />;
}
