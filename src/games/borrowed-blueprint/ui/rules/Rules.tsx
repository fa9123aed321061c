import type { RulesProps } from '#ui';
import { settingOf } from '../../language/setting.ts';
import { mostPoints, type Options } from '../../rules/options.ts';
import { teamCount } from '../../rules/teams.ts';
import { ExampleCard, ExampleCheck, ExampleGrid } from '../board/Example.tsx';
import { InSetting } from '../board/InSetting.tsx';
import { Key } from '../board/Key.tsx';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import { ClueGuide } from './ClueGuide.tsx';
import styles from './Rules.module.css';

const STEPS = ['read', 'build', 'check'] as const;

export function Rules({ options, players }: RulesProps<Options>) {
  const isTogether = teamCount(options.teams, players) === 1;
  const pictures = { read: <ExampleCard />, build: <ExampleGrid placed={2} />, check: <ExampleCheck /> };
  return (
    <InSetting {...settingOf(options)}>
      <div className={styles.rules}>
        <p>
          {say('rules.aim', { rounds: options.rounds })}{' '}
          {isTogether && say('rules.together', { most: mostPoints(options) })}{' '}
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
    </InSetting>
  );
}

/** Where some teams type and the rest speak, both ways are told. */
function slipRules({ talk, typists, referee }: Options): string[] {
  const isPractice = referee === 'practice';
  const typed = isPractice
    ? [say('rules.practice')]
    : [say('rules.typed'), ...(referee === 'strict' ? [say('rules.strict')] : [])];
  if (talk === 'typed') return isPractice ? typed : [say('rules.cost'), ...typed];
  return [say('rules.cost'), say('rules.spoken'), ...(typists.length > 0 ? [say('rules.typists'), ...typed] : [])];
}
