import { at, range, replaced, sum } from '../../../../base/lists.ts';
import { Button } from '../../../../ui/parts/Button.tsx';
import { classes } from '../../../../ui/parts/classes.ts';
import { ROUNDS } from '../../rules/options.ts';
import { PiecePicker } from '../board/PiecePicker.tsx';
import parts from '../parts/parts.module.css';
import { finaleWords, teamName, companionWords as words } from '../parts/wording.ts';
import { TeamName } from '../teams/TeamName.tsx';
import styles from './Companion.module.css';
import { blankColumn, type PaperGame, pointsOf, toggled } from './paper-game.ts';

const STICKERS = { right: 'hit', ineligible: 'ineligible' } as const;

interface Props {
  readonly sheet: PaperGame['sheet'];
  readonly round: number;
  onChange(sheet: PaperGame['sheet']): void;
  onRemoveTeam(): void;
}

/** Each team's letters for one round, and every team's points for all of them. */
export function PaperSheet({ sheet, round, onChange, onRemoveTeam }: Props) {
  return (
    <>
      {[...sheet.entries()].map(([team, column]) => {
        const entry = at(column, round);
        return (
          <section key={team} className={classes(parts.scrap, styles.entry)} aria-label={teamName(team)}>
            <h3>
              <TeamName team={team} /> {words.points(pointsOf(entry))}
            </h3>
            {(['right', 'ineligible'] as const).map((row) => (
              <div key={row}>
                <p className={parts.soft}>{words[row]}</p>
                <PiecePicker
                  label={words[row]}
                  look={(piece) => (entry[row].includes(piece) ? { sticker: STICKERS[row] } : { isTraced: true })}
                  button={(piece) => ({
                    'aria-label': piece,
                    'aria-pressed': entry[row].includes(piece),
                    onClick() {
                      const changed = { ...entry, [row]: toggled(entry[row], piece) };
                      onChange(replaced(sheet, team, replaced(column, round, changed)));
                    },
                  })}
                />
              </div>
            ))}
          </section>
        );
      })}
      <div className={parts.row}>
        <Button icon="plus" onClick={() => onChange([...sheet, blankColumn()])}>
          {words.addTeam}
        </Button>
        <Button icon="minus" data-meaning={sheet.length} disabled={sheet.length === 1} onClick={onRemoveTeam}>
          {words.removeTeam}
        </Button>
      </div>
      <table className={classes(parts.scrap, styles.totals)}>
        <caption>{words.sheet}</caption>
        <thead>
          <tr>
            <th scope="col">{finaleWords.columns.team}</th>
            {range(ROUNDS).map((each) => (
              <th key={each} scope="col" aria-label={finaleWords.round(each)}>
                {each + 1}
              </th>
            ))}
            <th scope="col">{finaleWords.columns.total}</th>
          </tr>
        </thead>
        <tbody>
          {[...sheet.entries()].map(([team, column]) => (
            <tr key={team}>
              <th scope="row">{teamName(team)}</th>
              {range(ROUNDS).map((each) => (
                <td key={each}>{pointsOf(at(column, each))}</td>
              ))}
              <td>
                <b>{sum(column.map(pointsOf))}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
