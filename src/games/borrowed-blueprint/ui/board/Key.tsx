import { classes } from '../../../../ui/parts/classes.ts';
import parts from '../parts/parts.module.css';
import { checkWords, MARKS } from '../parts/wording.ts';
import { StickerSign, Token } from './Token.tsx';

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
