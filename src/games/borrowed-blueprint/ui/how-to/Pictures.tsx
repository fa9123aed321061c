/** The pictures of the how-to-play. Each plays once, and then stands. */

import type { CSSProperties, ReactNode } from 'react';
import { at, capitalised, range } from '#base';
import { classes, seatColour, useBeats } from '#ui';
import type { Piece } from '../../cards/grid.ts';
import type { Setting } from '../../language/setting.ts';
import { called } from '../../language/words/names.ts';
import type { Options } from '../../rules/options.ts';
import { ExampleCard, ExampleCheck, ExampleGrid, exampleOf } from '../board/Example.tsx';
import { useSetting } from '../board/InSetting.tsx';
import { Token } from '../board/Token.tsx';
import { say } from '../messages/index.ts';
import theme from '../pieces/theme.module.css';
import { Bubble } from '../talk/Bubble.tsx';
import { TeamName } from '../teams/TeamName.tsx';
import styles from './Pictures.module.css';

function Picture({ layout, children }: { layout?: string; children: ReactNode }) {
  return (
    <div className={classes(theme.theme, styles.picture)}>
      <div className={layout}>{children}</div>
    </div>
  );
}

export function SecretCard() {
  return (
    <Picture layout={styles.secret}>
      <ExampleCard />
      <span className={styles.screen} />
      <ExampleGrid placed={0} />
      <b>{say('howTo.director')}</b>
      <b className={styles.builder}>{say('howTo.builder')}</b>
    </Picture>
  );
}

/** A speech bubble has no room for a longer name, and takes the letter. */
const LONGEST_CALLED = 16;

/** What a director says of the example's pieces, fairly and not. */
export function linesOf(setting: Setting) {
  const [one, two, three] = exampleOf(setting.size).described;
  const name = (piece: Piece) => (called(piece, setting).length > LONGEST_CALLED ? piece : called(piece, setting));
  const clues = [
    say('howTo.clue.corner', { piece: name(one) }),
    say('howTo.clue.distance', { piece: name(two), landmark: name(one) }),
    say('howTo.clue.neighbour', { piece: name(three), landmark: name(two) }),
  ];
  return {
    clues: clues.map(capitalised),
    coordinate: capitalised(say('howTo.coordinate', { piece: name(three) })),
    ordinal: capitalised(say('howTo.ordinal', { piece: name(three) })),
  };
}

/** Three times, a clue is given and then its piece moves. */
const CLUE_BEATS = [1.3, 1, 1.3, 1, 1.3];

export function Describing() {
  const beat = useBeats(CLUE_BEATS);
  const { clues } = linesOf(useSetting());
  return (
    <Picture layout={styles.beside}>
      <div className={styles.talk}>
        {clues.slice(0, Math.floor(beat / 2) + 1).map((clue) => (
          <Bubble key={clue}>{clue}</Bubble>
        ))}
      </div>
      <ExampleGrid placed={Math.ceil(beat / 2)} />
    </Picture>
  );
}

export function Slipping({ judge }: { judge: 'spoken' | Options['referee'] }) {
  const isCalled = useBeats([2]) > 0;
  const setting = useSetting();
  const { clues, coordinate, ordinal } = linesOf(setting);
  const [fair, , slipped] = exampleOf(setting.size).described;
  const isCharged = isCalled && judge !== 'practice';
  return (
    <Picture layout={styles.slipping}>
      <Bubble sticker="hit">{clues[0]}</Bubble>
      <Token piece={fair} />
      <Bubble sticker={isCalled ? 'miss' : undefined}>{judge === 'strict' ? ordinal : coordinate}</Bubble>
      <Token piece={slipped} sticker={isCharged ? 'ineligible' : undefined} />
      {isCharged && <b className={styles.call}>{say('act.slip')}</b>}
    </Picture>
  );
}

export function Marking() {
  return (
    <Picture layout={styles.marking}>
      <ExampleCard />
      <ExampleCheck />
    </Picture>
  );
}

const MEMBERS = 3;
const TEAMS_PICTURED = 2;

export function JobsPassing({ teams }: { teams: number }) {
  const round = useBeats([2.4, 2.4]);
  const over = (place: number) => ({ '--place': (round + place) % MEMBERS }) as CSSProperties;
  return (
    <Picture layout={styles.passing}>
      <b className={styles.round}>{say('round', { round: round + 1 })}</b>
      {range(Math.min(teams, TEAMS_PICTURED)).map((team) => (
        <div key={team} className={styles.team}>
          {teams > 1 && <TeamName team={team} />}
          <div className={styles.members}>
            {range(MEMBERS).map((member) => (
              <svg key={member} viewBox="0 0 40 40" fill={seatColour(team + 1)} aria-hidden="true">
                <path d={at(FIGURES, member)} />
              </svg>
            ))}
            <span style={over(0)}>{say('stage.directs')}</span>
            <span style={over(1)}>{say('stage.builds')}</span>
          </div>
        </div>
      ))}
    </Picture>
  );
}

/** A head and shoulders, cut from paper three times. */
const FIGURES = [
  'M19 2l7 2 3 7-3 8-7 2-6-4-2-7 3-6ZM5 40l2-11 8-6h10l8 5 2 12Z',
  'M20 1l6 3 3 8-4 7-6 2-6-3-2-8 4-7ZM4 40l4-12 7-5h11l7 7 3 10Z',
  'M21 3l6 3 2 7-4 7-7 1-6-4-1-7 4-6ZM6 40l1-10 9-7h9l8 6 1 11Z',
];
