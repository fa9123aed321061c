import { at } from '#base';
import { cardName } from '../../cards/names.ts';
import { settingOf } from '../../language/setting.ts';
import { CardBoard, MarkedBoard } from '../board/Boards.tsx';
import { InSetting } from '../board/InSetting.tsx';
import parts from '../parts/parts.module.css';
import { Talk } from '../talk/Talk.tsx';
import { say } from './messages/index.ts';
import styles from './Rounds.module.css';
import type { Turn } from './turns.ts';

/** One pupil's rounds: each card as it was played, what was built, and what was typed. */
export function Rounds({ turns, hasManyGames }: { turns: readonly Turn[]; hasManyGames: boolean }) {
  return (
    <ol className={styles.rounds}>
      {turns.map((turn) => {
        const { game, round, job, card, grid, acts, marking, names, options } = turn;
        return (
          <li key={`${game} ${round} ${job}`} className={styles.round}>
            <header>
              <h3>{say(hasManyGames ? 'round.ofGame' : 'round.title', { game, round, card: cardName(card) })}</h3>
              <p>
                {say(`result.${job}`, { partner: at(names, turn.partner), got: marking.points, of: options.pieces })}
              </p>
              {turn.isShared && <p className={parts.soft}>{say('round.shared')}</p>}
            </header>
            <InSetting {...settingOf(options)}>
              <div className={styles.boards}>
                <figure>
                  <CardBoard card={card} />
                  <figcaption>{say('column.wanted')}</figcaption>
                </figure>
                <figure>
                  <MarkedBoard card={card} grid={grid} marks={marking.marks} />
                  <figcaption>{say('column.built')}</figcaption>
                </figure>
              </div>
              <div className={styles.talk}>
                {!acts.some(({ type }) => type === 'say') && (
                  <p className={parts.soft}>{say(turn.words ? 'round.silent' : 'round.spoken')}</p>
                )}
                {acts.some(({ type }) => type !== 'move') && <Talk acts={acts} names={names} seat={turn.seat} />}
              </div>
            </InSetting>
          </li>
        );
      })}
    </ol>
  );
}
