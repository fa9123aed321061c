import { Stage } from '../stage/Stage.tsx';
import { Placing } from './Placing.tsx';
import { type Props, SeatFrame } from './SeatFrame.tsx';
import { Tribute } from './Tribute.tsx';

export function Play(props: Props) {
  const { view, phase, pending, waitingFor, draft } = props;
  const { seat, mine } = view;
  if (seat === null || mine === null) return <Stage {...props} />;
  const sent = pending.at(-1);
  const isLocked = sent ? sent.type !== 'unlock' : !waitingFor.includes(seat);
  const made = sent?.type === 'place' || sent?.type === 'tribute' ? sent : draft;
  const Screen = view.step === 'place' ? Placing : Tribute;
  // The key keeps one player's choices and undo steps from the next, when a device is handed round.
  return <Screen key={`${phase} ${seat}`} play={{ ...props, seat, mine, isLocked, draft: made }} Frame={SeatFrame} />;
}
