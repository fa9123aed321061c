import { allOf, inWords } from '#base';
import { classes, type Figures } from '#ui';
import { Note, Panel } from '../parts/index.ts';
import { figureInWords } from './figure.ts';
import { say } from './messages/index.ts';
import styles from './Report.module.css';
import { nameOf, type Report } from './report.ts';

interface Props {
  readonly report: Report;
  /** The address of a pupil's page. */
  linkTo(pupil: number): string;
}

/** Who needs help with what, and then everybody's figures. */
export function ClassPages({ report, linkTo }: Props) {
  const absent = report.pupils.filter(({ progress }) => progress === 'absent').map(({ name }) => name);
  return (
    <div className={styles.class}>
      <Panel title={say('needs.title')} className={styles.needs}>
        {report.needs.length === 0 && <p>{say(report.hasRounds ? 'needs.none' : 'needs.tooEarly')}</p>}
        {report.needs.map(({ topic, sign, pupils }) => (
          <div key={inWords(topic)} className={styles.need}>
            <h3>{inWords(topic)}</h3>
            <Note>{inWords(sign)}</Note>
            <ul className={styles.named}>
              {pupils.map(({ pupil, evidence }) => (
                <li key={pupil}>
                  <a href={linkTo(pupil)}>
                    <bdi translate="no">{nameOf(report, pupil)}</bdi> <small>{inWords(evidence)}</small>
                  </a>
                </li>
              ))}
            </ul>
          </div>
        ))}
        {absent.length > 0 && <p>{say('needs.absent', { names: allOf(absent), count: absent.length })}</p>}
        {report.remarks.map(inWords).map((remark) => (
          <p key={remark}>{remark}</p>
        ))}
      </Panel>
      {report.summaries.map((figures) => (
        <Summary key={inWords(figures.title)} report={report} linkTo={linkTo} {...figures} />
      ))}
    </div>
  );
}

/** With more columns than this, a table has the page's whole width. */
const NARROW_COLUMNS = 4;

function Summary({ report, linkTo, title, note, columns, rows }: Props & Figures) {
  if (rows.length === 0) return null;
  return (
    <Panel title={inWords(title)} className={classes(styles.summary, columns.length > NARROW_COLUMNS && styles.wide)}>
      {note && <Note>{inWords(note)}</Note>}
      <div className={styles.scroller}>
        <table>
          <thead>
            <tr>
              <th scope="col">{say('column.pupil')}</th>
              {columns.map(({ heading, kind }) => (
                <th key={inWords(heading)} scope="col" className={classes(kind !== 'text' && styles.number)}>
                  {inWords(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ pupil, figures }) => (
              <tr key={pupil}>
                <th scope="row">
                  <a href={linkTo(pupil)}>
                    <bdi translate="no">{nameOf(report, pupil)}</bdi>
                  </a>
                </th>
                {[...figures.entries()].map(([index, figure]) => (
                  <td
                    key={index}
                    className={classes(columns[index]?.kind !== 'text' && styles.number, !figure && styles.nothing)}
                  >
                    {figureInWords(figure)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
