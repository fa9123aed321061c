import { replaced } from '#base';
import { Button } from '#ui';
import { Note } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import styles from './Class.module.css';
import { doubles, type PupilRow } from './rows.ts';
import { shownNames } from './shown-names.ts';

const HALVES = ['given', 'family'] as const;

/** Who was understood, to be mended or dropped. A namesake's row says how pupils will tell them apart. */
export function Pupils({ rows, onChange }: { rows: readonly PupilRow[]; onChange(rows: PupilRow[]): void }) {
  const shown = shownNames(rows);
  const doubled = doubles(rows);
  return (
    <>
      <Note>{say('pupils.privacy')}</Note>
      <div className={styles.headings} aria-hidden="true">
        {HALVES.map((half) => (
          <strong key={half}>{say(`pupils.${half}`)}</strong>
        ))}
      </div>
      <ol className={styles.pupils}>
        {rows.map((row, index) => (
          <li key={row.key}>
            {HALVES.map((half) => (
              <input
                key={half}
                aria-label={say(`pupilField.${half}`, { number: index + 1 })}
                dir="auto"
                autoComplete="off"
                spellCheck={false}
                value={row[half]}
                onChange={({ target }) => onChange(replaced(rows, index, { ...row, [half]: target.value }))}
              />
            ))}
            <Button
              kind="quiet"
              icon="close"
              aria-label={say('pupil.drop', { name: shown[index] ?? '' })}
              onClick={() => onChange(rows.toSpliced(index, 1))}
            />
            {shown[index] !== row.given.trim() && <Note>{say('pupil.shownAs', { name: shown[index] ?? '' })}</Note>}
            {doubled.includes(row) && <p className={styles.double}>{say('pupil.double')}</p>}
          </li>
        ))}
      </ol>
    </>
  );
}
