/** Each picture plays once, and comes to rest on a still that says the same. */

import type { CSSProperties, ReactNode } from 'react';
import { at, inWords, range } from '#base';
import { classes, type RulesProps, useBeats } from '#ui';
import { share } from '../../rules/gathering.ts';
import { nameOf } from '../../rules/names.ts';
import { type Options, tribesIn } from '../../rules/options.ts';
import { EMPTY_BOXES, NONE, type Resource, TRIBES, total } from '../../rules/pieces.ts';
import { alliances, type Favours, worth } from '../../rules/scoring.ts';
import { Crowd } from '../board/Mat.tsx';
import theme from '../board/theme.module.css';
import { say } from '../messages/index.ts';
import { FilledChest } from '../pieces/FilledChest.tsx';
import { Heap } from '../pieces/Heap.tsx';
import { LivingCrest } from '../pieces/LivingCrest.tsx';
import { Banner, Chest, Cube, Meeple } from '../pieces/pieces.tsx';
import styles from './pictures.module.css';

type Table = RulesProps<Options>;

const FAVOURS: Favours = ['wheat', 'wine', 'cloth', 'oil', 'gold'];
const PILES: readonly Resource[] = ['wheat', 'gold', 'wine'];
/** What the players gave the Wolf, who is in every game, by seat. */
const GIFTS = [{ wine: 4, gold: 3 }, { wine: 2, oil: 3 }, { wine: 1, wheat: 2 }, { cloth: 2 }];

const inTurn = (turn: number) => ({ '--turn': turn }) as CSSProperties;

function Picture({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className={classes(theme.theme, styles.picture)} aria-hidden="true">
      <div className={classes(styles.scene, className)}>{children}</div>
    </div>
  );
}

function Wolf() {
  return (
    <span className={styles.wolf}>
      <LivingCrest tribe="wolf" />
      <Cube resource="wine" />
    </span>
  );
}

export function TheTribes({ options }: RulesProps<Options>) {
  return (
    <Picture className={styles.tribes}>
      {tribesIn(options).map((tribe, index) => (
        <div key={tribe} style={inTurn(index)}>
          <span className={styles.crest}>
            <LivingCrest tribe={tribe} />
          </span>
          <small>{inWords(nameOf(tribe))}</small>
          <Cube resource={at(FAVOURS, index)} className={styles.dropped} />
          <Chest />
        </div>
      ))}
    </Picture>
  );
}

export function Sending({ options: { meeples, supply } }: Table) {
  return (
    <Picture className={styles.sending}>
      {PILES.map((resource, index) => (
        <div key={resource} className={styles.plot} style={{ '--pile': index } as CSSProperties}>
          <Heap resource={resource} count={Math.min(10 - 2 * index, supply)} most={10} />
          <span className={styles.sent}>
            {range(meeples)
              .filter((meeple) => meeple % PILES.length === index)
              .map((meeple) => (
                <span key={meeple} style={inTurn(meeple / meeples)}>
                  <Meeple seat={0} />
                </span>
              ))}
          </span>
        </div>
      ))}
    </Picture>
  );
}

export function Sharing({ options }: Table) {
  const isShared = useBeats([1.5]) > 0;
  const [cubes, crowd] = [Math.min(7, options.supply), 2];
  const each = share(cubes, crowd);
  const left = cubes - crowd * each;
  const taker = (seat: number) => (
    <div className={styles.taker}>
      <Meeple seat={seat} />
      <span style={{ '--side': seat === 0 ? 1 : -1 } as CSSProperties}>
        {isShared && range(each).map((cube) => <Cube key={cube} resource="wheat" />)}
      </span>
    </div>
  );
  return (
    <Picture className={styles.sharing}>
      {taker(0)}
      <div className={styles.plot}>
        <Heap resource="wheat" count={cubes} kept={isShared ? left : cubes} />
        <small>{isShared && say('gathering.stays', { left })}</small>
      </div>
      {taker(1)}
      <b>{say('gathering.division', { cubes, crowd, each })}</b>
    </Picture>
  );
}

export function Giving({ options }: Table) {
  return (
    <Picture className={styles.giving}>
      <Wolf />
      <div>
        <div className={styles.gifts}>
          {(['wine', 'gold'] as const).map((resource, index) => (
            <b key={resource} className={styles.dropped} style={inTurn(4 * index)}>
              {worth({ [resource]: 1 }, 'wine', options)}
              <Cube resource={resource} />
            </b>
          ))}
        </div>
        <Chest isOpen />
      </div>
    </Picture>
  );
}

export function Opening({ options, players }: Table) {
  const beat = useBeats([1, 1.6]);
  const boxes = GIFTS.slice(0, players).map((gift) => ({ ...EMPTY_BOXES, wolf: { ...NONE, ...gift } }));
  const { gifts, values, points } = at(
    alliances(boxes, FAVOURS, { ...options, tribes: TRIBES.length }),
    TRIBES.indexOf('wolf'),
  );
  return (
    <Picture className={styles.opening}>
      <Wolf />
      {[...gifts.entries()].map(([seat, cubes]) => (
        <div key={seat}>
          <FilledChest cubes={beat > 0 ? cubes : null} most={total(at(gifts, 0))}>
            {beat > 1 && at(points, seat) > 0 && <Banner seat={seat} points={at(points, seat)} />}
          </FilledChest>
          <b>
            <Crowd seat={seat} count={1} />
            {beat > 0 && at(values, seat)}
          </b>
        </div>
      ))}
    </Picture>
  );
}
