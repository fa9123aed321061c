import { useState } from 'react';
import { type Clue, type Layout, otherLayout } from '../../puzzles/clues.ts';
import { markGrid } from '../../rules/scoring.ts';
import { CardBoard, MarkedBoard } from '../board/Boards.tsx';
import { Clues, Sheet } from './Clues.tsx';
import { say } from './messages/index.ts';
import styles from './puzzles.module.css';

/** A card and the clues that pin it. Each is needed: take one away, and the board shows what else would fit. */
export function Proof({ clues, layout, why }: { clues: readonly Clue[]; layout: Layout; why: string }) {
  const [dropped, setDropped] = useState<number | null>(null);
  const card = { name: '', cells: layout };
  const other = dropped === null ? null : otherLayout(clues.toSpliced(dropped, 1), layout);
  const choosing = {
    isPressed: (index: number) => index === dropped,
    onPress: (index: number) => setDropped(index === dropped ? null : index),
  };
  return (
    <Sheet
      board={
        other ? (
          <MarkedBoard key={dropped} card={card} grid={other} marks={markGrid(card, other, [], 0).marks} />
        ) : (
          <CardBoard card={card} />
        )
      }
    >
      <p className={styles.why}>{why}</p>
      <Clues clues={clues} card={layout} choosing={choosing} />
      <p role="status" className={styles.note}>
        {say(other ? 'proof.instead' : 'proof.without')}
      </p>
    </Sheet>
  );
}
