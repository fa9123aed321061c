import { classes } from '#ui';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import { StickerSign, Token } from './Token.tsx';

const STICKERS = ['hit', 'miss', 'shared', 'ineligible'] as const;

export function Key() {
  return (
    <ul className={classes(parts.key, parts.soft)} aria-label={say('check.key')}>
      {STICKERS.map((sticker) => (
        <li key={sticker} className={parts.named}>
          <span className={parts.small}>
            <StickerSign sticker={sticker} />
          </span>
          {say(`mark.${sticker}`)}
        </li>
      ))}
      <li className={parts.named}>
        <span className={parts.small}>
          <Token piece="A" isTraced isUnlabelled />
        </span>
        {say('check.belongs')}
      </li>
    </ul>
  );
}
