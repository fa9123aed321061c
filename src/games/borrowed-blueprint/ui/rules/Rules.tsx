import type { RulesProps } from '#ui';
import { EXAMPLE } from '../../cards/deck.ts';
import { EMPTY_GRID, type Grid } from '../../cards/grid.ts';
import { MOST_POINTS, type Options } from '../../rules/options.ts';
import { teamCount } from '../../rules/teams.ts';
import { CardBoard, LiveBoard } from '../board/Boards.tsx';
import { EXAMPLE_CARD, ExampleCheck } from '../board/Example.tsx';
import { Key } from '../board/Key.tsx';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import { ClueGuide } from './ClueGuide.tsx';
import styles from './Rules.module.css';

const STEPS = ['read', 'build', 'check'] as const;
const BEGUN: Grid = { ...EMPTY_GRID, A: EXAMPLE.A, B: EXAMPLE.B, C: EXAMPLE.C };

export function Rules({ options, players }: RulesProps<Options>) {
  const isTogether = teamCount(options.teams, players) === 1;
  const pictures = {
    read: <CardBoard card={EXAMPLE_CARD} />,
    build: <LiveBoard grid={BEGUN} ineligible={[]} />,
    check: <ExampleCheck />,
  };
  return (
    <div className={styles.rules}>
      <p>
        {say('rules.aim')} {isTogether && say('rules.together', { most: MOST_POINTS })}{' '}
        {say('rules.clocks', { read: options.readSeconds ?? 0, build: options.buildSeconds ?? 0 })}
      </p>
      <ol className={parts.stack}>
        {STEPS.map((step) => (
          <li key={step} className={styles.step}>
            {pictures[step]}
            <div>
              <h3>{say(`rules.step.${step}.title`)}</h3>
              <p>{say(`rules.step.${step}.text`)}</p>
            </div>
          </li>
        ))}
      </ol>
      <Key />
      <ClueGuide />
      <div className={parts.stack}>
        <h3>{say('slips')}</h3>
        {slipRules(options).map((rule) => (
          <p key={rule}>{rule}</p>
        ))}
      </div>
      <p className={parts.soft}>{say('rules.keys')}</p>
      <p className={parts.soft}>{say('rules.credit')}</p>
    </div>
  );
}

function slipRules({ talk, referee }: Options): string[] {
  if (talk === 'spoken') return [say('rules.cost'), say('rules.spoken')];
  if (referee === 'practice') return [say('rules.practice')];
  return [say('rules.cost'), say('rules.typed'), ...(referee === 'strict' ? [say('rules.strict')] : [])];
}
