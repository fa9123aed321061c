import { use } from 'react';
import { at } from '#base';
import { classes, HasAids, PlayerName, type ScreenProps, useBeats, useLaps } from '#ui';
import { directorOf } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { MarkedBoard } from '../board/Boards.tsx';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import { Bubble } from '../talk/Bubble.tsx';
import { TeamName } from '../teams/TeamName.tsx';
import { itemAt, type LookBack, type Question } from './programme.ts';
import styles from './Sideshow.module.css';

const ITEM_SECONDS = 9;
const GUESSING_SECONDS = 4.5;

/** Something for those who only watch. It changes by itself and holds no news, so a screen reader is spared it. */
export function Sideshow({ view, names }: ScreenProps<View>) {
  const turn = useLaps(ITEM_SECONDS);
  const item = itemAt(turn, view, use(HasAids));
  return (
    <div key={turn} className={styles.item} aria-hidden="true">
      {'phrase' in item ? <Quiz question={item} /> : <EarlierGrid view={view} names={names} {...item} />}
    </div>
  );
}

function Quiz({ question }: { question: Question }) {
  const isAnswered = useBeats([GUESSING_SECONDS]) > 0;
  const isSlip = 'offence' in question;
  return (
    <div className={styles.quiz}>
      <b className={styles.title}>{say('quiz.title')}</b>
      <Bubble>{say('quoted', { text: say(`quiz.phrase.${question.phrase}`) })}</Bubble>
      {isAnswered ? (
        <div className={styles.answer}>
          <b className={classes(styles.stamp, isSlip && styles.slip)}>{say(isSlip ? 'quiz.slip' : 'quiz.fair')}</b>
          {isSlip ? say(`offence.${question.offence}`) : say(`quiz.why.${question.why}`)}
        </div>
      ) : (
        <span className={styles.fuse} style={{ animationDuration: `${GUESSING_SECONDS}s` }} />
      )}
    </div>
  );
}

function EarlierGrid({ view, names, round, team }: ScreenProps<View> & LookBack) {
  const { card, teams, benches, markings } = at(view.checks, round);
  const { marks, points } = at(markings, team);
  return (
    <div className={classes(parts.scrap, styles.earlier)}>
      <b className={styles.title}>{say('stage.lookBack', { round: round + 1 })}</b>
      <MarkedBoard card={card} grid={at(benches, team).grid} marks={marks} />
      <b className={styles.score}>
        <TeamName team={team} /> {say('gained', { points })}
      </b>
      <p className={parts.named}>
        <PlayerName seat={directorOf(at(teams, team), round)} names={names} /> <small>{say('stage.directed')}</small>
      </p>
    </div>
  );
}
