import type { ReactNode } from 'react';
import { type Sticker, StickerSign } from '../board/Token.tsx';
import styles from './Bubble.module.css';

/** Something that a director might say. It scales with the text. */
export function Bubble({ sticker, children }: { sticker?: Sticker; children: ReactNode }) {
  return (
    <p className={styles.bubble}>
      {children}
      {sticker && (
        <span className={styles.sticker}>
          <StickerSign sticker={sticker} />
        </span>
      )}
    </p>
  );
}
