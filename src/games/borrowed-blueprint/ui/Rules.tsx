import { inWords } from '../../../base/catalogue/index.ts';
import { at } from '../../../base/lists.ts';
import type { RulesProps } from '../../../ui/room.ts';
import { EXAMPLE } from '../example.ts';
import { type Card, EMPTY_GRID, type Grid } from '../grid.ts';
import type { Options } from '../options.ts';
import { markGrid } from '../scoring.ts';
import { usualTeamCount } from '../teams.ts';
import { CardBoard, LiveBoard, MarkedBoard } from './board/Boards.tsx';
import { box } from './box.tsx';
import { ClueGuide } from './ClueGuide.tsx';
import { Key } from './check/Key.tsx';
import parts from './parts.module.css';
import styles from './Rules.module.css';
import { tableRules } from './rules-wording.ts';
import { rulesWords as words } from './wording.ts';

const CARD: Card = { name: '', cells: EXAMPLE };
const BEGUN: Grid = { ...EMPTY_GRID, A: EXAMPLE.A, B: EXAMPLE.B, C: EXAMPLE.C };
const BUILT: Grid = { ...EXAMPLE, E: 'B4' };

export function Rules({ options, players }: RulesProps<Options>) {
  const isTogether = (options.teams?.length ?? usualTeamCount(players)) === 1;
  const pictures = [
    <CardBoard key="read" card={CARD} />,
    <LiveBoard key="build" grid={BEGUN} ineligible={[]} />,
    <MarkedBoard key="check" card={CARD} grid={BUILT} marks={markGrid(CARD, BUILT, [], 0).marks} />,
  ];
  return (
    <div className={styles.rules}>
      <p>
        {words.aim} {isTogether && words.together} {tableRules.clocks(options)}
      </p>
      <ol className={parts.stack}>
        {words.steps.map(({ title, text }, step) => (
          <li key={title} className={styles.step}>
            {at(pictures, step)}
            <div>
              <h3>{title}</h3>
              <p>{text}</p>
            </div>
          </li>
        ))}
      </ol>
      <Key />
      <ClueGuide />
      <div className={parts.stack}>
        <h3>{words.slips}</h3>
        {tableRules.slips(options).map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
      </div>
      <p className={parts.soft}>{words.keys}</p>
      <p className={parts.soft}>{box.credit && inWords(box.credit)}</p>
    </div>
  );
}
