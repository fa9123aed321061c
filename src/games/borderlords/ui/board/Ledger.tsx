import { inWords } from '#base';
import type { Seat } from '#engine';
import { classes } from '#ui';
import { goods, nameOf } from '../../rules/names.ts';
import { type Counts, RESOURCES, type SomeCounts, total } from '../../rules/pieces.ts';
import { say } from '../messages/index.ts';
import { Cube } from '../pieces/pieces.tsx';
import styles from './Ledger.module.css';
import { Player } from './Roster.tsx';

interface Props {
  readonly title: string;
  /** By seat. */
  readonly cubes: readonly Counts[];
  readonly names: readonly string[];
  readonly own: Seat | null;
  /** With this, each row says whether that player has locked in. */
  readonly waitingFor?: readonly Seat[];
  readonly className?: string;
}

/** Each player's cubes, resource by resource. */
export function Ledger({ title, cubes, names, own, waitingFor, className }: Props) {
  return (
    <div className={classes(styles.ledger, className)}>
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col">{title}</th>
            {RESOURCES.map((resource) => (
              <th key={resource} scope="col">
                <Cube resource={resource} />
                <span className="visually-hidden">{inWords(nameOf(resource))}</span>
              </th>
            ))}
            <th scope="col">{say('board.all')}</th>
          </tr>
        </thead>
        <tbody>
          {[...cubes.entries()].map(([seat, counts]) => (
            <tr key={seat}>
              <th scope="row">
                <Player {...{ seat, names, own, waitingFor }} />
              </th>
              {RESOURCES.map((resource) => (
                <td key={resource} className={classes(counts[resource] === 0 && styles.none)}>
                  {counts[resource]}
                </td>
              ))}
              <td>{total(counts)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Some cubes, as a count beside each kind. */
export function Goods({ cubes, className }: { cubes: SomeCounts; className?: string }) {
  return (
    <span role="img" aria-label={inWords(goods(cubes))} className={classes(styles.goods, className)}>
      {RESOURCES.filter((resource) => cubes[resource]).map((resource) => (
        <span key={resource}>
          <Cube resource={resource} />
          {cubes[resource]}
        </span>
      ))}
    </span>
  );
}
