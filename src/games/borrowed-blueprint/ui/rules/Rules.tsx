import { inWords } from '../../../../base/catalogue/index.ts';
import { at } from '../../../../base/lists.ts';
import type { RulesProps } from '../../../../ui/room.ts';
import { EXAMPLE } from '../../cards/example.ts';
import { type Card, EMPTY_GRID, type Grid } from '../../cards/grid.ts';
import type { Options } from '../../rules/options.ts';
import { markGrid } from '../../rules/scoring.ts';
import { usualTeamCount } from '../../rules/teams.ts';
import { CardBoard, LiveBoard, MarkedBoard } from '../board/Boards.tsx';
import { Key } from '../board/Key.tsx';
import { box } from '../box/box.tsx';
import parts from '../parts/parts.module.css';
import { rulesWords as words } from '../parts/wording.ts';
import { ClueGuide } from './ClueGuide.tsx';
import styles from './Rules.module.css';
import { tableRules } from './rules-wording.ts';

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
