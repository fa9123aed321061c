import { useMemo } from 'react';
import { DeadEnd } from '../parts/index.ts';
import { say } from './messages/index.ts';
import { PuzzleList } from './PuzzleList.tsx';
import { PuzzlePage } from './PuzzlePage.tsx';
import { readAddress } from './series.ts';

/** `#/puzzles`, and `#/puzzles/GAME/KIND/GRADE/NUMBER`. */
export default function PuzzlePages({ path }: { path: readonly string[] }) {
  const written = path.join('/');
  const address = useMemo(() => readAddress(written.split('/')), [written]);
  if (path.length === 0) return <PuzzleList />;
  return address ? <PuzzlePage address={address} /> : <DeadEnd title={say('missing')} />;
}
