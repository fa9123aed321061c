import { type ReactNode, useId } from 'react';
import { at, range, replaced } from '#base';
import { botsOf, type Game } from '#engine';
import { Button } from '#ui';
import { Field, Note, Panel, Select } from '../parts/index.ts';
import styles from './Lab.module.css';
import { Mistake, markedBy } from './Mistake.tsx';
import { say } from './messages/index.ts';
import { type Comparison, comparisonOf, freeOptions, type Mistakes, nextComparison, type Plan } from './plan.ts';

const MOST_PLAYER_COUNTS = 7;
const GAME_COUNTS = [30, 100, 300, 1000, 3000, 10_000, 100_000];

interface Props {
  readonly game: Game;
  readonly plan: Plan;
  readonly mistakes: Mistakes | null;
  onChange(changes: Partial<Plan>): void;
}

/** `children` lead the first panel. */
export function PlanFields({ game, plan, mistakes, onChange, children }: Props & { children: ReactNode }) {
  const [seedMistake, paperMistake] = [useId(), useId()];
  const { min, max } = game.players;
  const counts = range(Math.min(MOST_PLAYER_COUNTS, max - min + 1)).map((more) => min + more);
  const levels = botsOf(game).map(({ level }) => level);
  return (
    <div className={styles.panels}>
      <Panel title={say('plan.table')}>
        {children}
        <Chips
          legend={say('plan.players')}
          offered={counts}
          chosen={plan.players}
          mistake={mistakes?.players}
          onChange={(players) => onChange({ players })}
        />
        <Chips
          legend={say('plan.bots')}
          offered={levels}
          chosen={plan.bots}
          mistake={mistakes?.bots}
          onChange={(bots) => onChange({ bots })}
        />
        <Note>{say('plan.botsNote')}</Note>
      </Panel>
      <Panel title={say('plan.rules')}>
        <Comparisons game={game} plan={plan} mistakes={mistakes} onChange={onChange} />
        <Select
          label={say('plan.games')}
          value={plan.games}
          choices={GAME_COUNTS.map((count) => ({ value: count, label: say('plan.gameCount', { count }) }))}
          onChange={(games) => onChange({ games })}
        />
        <Field label={say('plan.seed')}>
          {(id) => (
            <input
              id={id}
              {...AS_TYPED}
              {...markedBy(seedMistake, mistakes?.seed)}
              value={plan.seed}
              onChange={({ target }) => onChange({ seed: target.value })}
            />
          )}
        </Field>
        <Mistake id={seedMistake} text={mistakes?.seed} />
      </Panel>
      <Panel title={say('paper.title')} className={styles.paper}>
        <label className={styles.scores}>
          {say('paper.label')}
          <textarea
            rows={4}
            wrap="off"
            {...AS_TYPED}
            {...markedBy(paperMistake, mistakes?.paper)}
            placeholder={say('paper.example')}
            value={plan.paper ?? ''}
            onChange={({ target }) => onChange({ paper: target.value })}
          />
        </label>
        <Mistake id={paperMistake} text={mistakes?.paper} />
        <Note>{say('paper.note')}</Note>
      </Panel>
    </div>
  );
}

const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };

interface ChipsProps<Value> {
  readonly legend: string;
  readonly offered: readonly Value[];
  readonly chosen: readonly Value[];
  readonly mistake: string | undefined;
  onChange(chosen: Value[]): void;
}

function Chips<Value extends string | number>({ legend, offered, chosen, mistake, onChange }: ChipsProps<Value>) {
  const id = useId();
  const toggle = (value: Value) => onChange(offered.filter((each) => chosen.includes(each) !== (each === value)));
  return (
    <fieldset className={styles.chips}>
      <legend>{legend}</legend>
      {offered.map((value) => (
        <label key={value}>
          <input
            type="checkbox"
            {...markedBy(id, mistake)}
            checked={chosen.includes(value)}
            onChange={() => toggle(value)}
          />
          {value}
        </label>
      ))}
      <Mistake id={id} text={mistake} />
    </fieldset>
  );
}

function Comparisons({ game, plan: { comparisons }, mistakes, onChange }: Props) {
  const id = useId();
  const next = nextComparison(game, comparisons);
  const rows = comparisons.map((comparison, index) => {
    const others = comparisons.filter((other) => other !== comparison);
    const offered = freeOptions(game, others);
    const { title = comparison.key, description } = offered.find(({ key }) => key === comparison.key) ?? {};
    const change = (changed: Comparison) => onChange({ comparisons: replaced(comparisons, index, changed) });
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: a row keeps the focus while its option changes
      <div key={index} className={styles.comparison}>
        <select
          aria-label={say('plan.option', { number: index + 1 })}
          value={comparison.key}
          onChange={({ target }) => change(comparisonOf(game, at(offered, target.selectedIndex)))}
        >
          {offered.map((option) => (
            <option key={option.key} value={option.key}>
              {option.title}
            </option>
          ))}
        </select>
        <input
          {...AS_TYPED}
          {...markedBy(id + index, mistakes?.values[index])}
          aria-label={say('plan.values', { title })}
          value={comparison.values}
          onChange={({ target }) => change({ key: comparison.key, values: target.value })}
        />
        <Button
          kind="quiet"
          icon="close"
          aria-label={say('plan.remove', { title })}
          onClick={() => onChange({ comparisons: others })}
        />
        {description && <Note>{description}</Note>}
        <Mistake id={id + index} text={mistakes?.values[index]} />
      </div>
    );
  });
  return (
    <>
      {rows}
      {rows.length > 0 && <Note>{say('plan.valuesNote')}</Note>}
      {next && (
        <Button icon="plus" onClick={() => onChange({ comparisons: [...comparisons, next] })}>
          {say('plan.add')}
        </Button>
      )}
    </>
  );
}
