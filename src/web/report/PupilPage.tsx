import { inWords } from '#base';
import { Note, Panel } from '../parts/index.ts';
import { figureInWords } from './figure.ts';
import { say } from './messages/index.ts';
import type { Pupil } from './pupils.ts';
import styles from './Report.module.css';
import type { Report } from './report.ts';

/** One pupil's part of the class's tables, and then their rounds. */
export function PupilPage({ report, pupil: { id } }: { report: Report; pupil: Pupil }) {
  const needs = report.needs.flatMap(({ topic, pupils }) =>
    pupils.filter(({ pupil }) => pupil === id).map(({ evidence }) => say('pupil.need', { topic, evidence })),
  );
  return (
    <>
      <div className={styles.figures}>
        {needs.length > 0 && (
          <Panel title={say('pupil.needs')} className={styles.needs}>
            <ul>
              {needs.map((need) => (
                <li key={need}>{need}</li>
              ))}
            </ul>
          </Panel>
        )}
        {report.summaries.map(({ title, note, columns, rows }) => {
          const own = rows.find(({ pupil }) => pupil === id);
          return (
            own && (
              <Panel key={inWords(title)} title={inWords(title)}>
                <dl>
                  {columns.map(({ heading }, index) => (
                    <div key={inWords(heading)}>
                      <dt>{inWords(heading)}</dt>
                      <dd>{figureInWords(own.figures[index] ?? null)}</dd>
                    </div>
                  ))}
                </dl>
                {note && <Note>{inWords(note)}</Note>}
              </Panel>
            )
          );
        })}
      </div>
      <report.Rounds pupil={id} />
    </>
  );
}
