import { classes } from '../../../../ui/parts/classes.ts';
import { StickerSign, Token } from '../board/Token.tsx';
import parts from '../parts.module.css';
import { checkWords, MARKS } from '../wording.ts';

const STICKERS = ['hit', 'miss', 'shared', 'ineligible'] as const;

export function Key() {
  return (
    <ul className={classes(parts.key, parts.soft)} aria-label={checkWords.key}>
      {STICKERS.map((sticker) => (
        <li key={sticker} className={parts.named}>
          <span className={parts.small}>
            <StickerSign sticker={sticker} />
          </span>
          {MARKS[sticker]}
        </li>
      ))}
      <li className={parts.named}>
        <span className={parts.small}>
          <Token piece="A" isTraced />
        </span>
        {checkWords.belongs}
      </li>
    </ul>
  );
}
