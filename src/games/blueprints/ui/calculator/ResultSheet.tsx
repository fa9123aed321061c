import { allOf, at, inWords, range } from '#base';
import { classes, PlayerName } from '#ui';
import { leaders, placesAfter, victoryPoints } from '../../rules/awards.ts';
import { nameOf } from '../../rules/names.ts';
import { USUAL_OPTIONS as options } from '../../rules/options.ts';
import { Emblem } from '../pieces/Emblem.tsx';
import theme from '../pieces/theme.module.css';
import { honoursOf, tellFinalTie } from '../selectors/honours.ts';
import { say } from './messages/index.ts';
import { type Pad, revealOf } from './pad.ts';
import styles from './ScorePad.module.css';

/** The count. It has a page to itself, because at the table awards and prizes lie face down until the end. */
export function ResultSheet({ pad, names }: { pad: Pad; names: readonly string[] }) {
  const rounds = range(pad.rounds.length);
  const byRound = rounds.map((round) => revealOf(pad, round));
  const reveals = byRound.filter((reveal) => reveal !== null);
  const unscored = rounds.filter((round) => !byRound[round]).map((round) => `${round + 1}`);
  const players = names.length;
  const winners = unscored.length === 0 ? leaders(reveals, players, options) : [];
  const places = placesAfter(reveals, players, options);
  const note =
    unscored.length > 0
      ? say('result.unscored', { count: unscored.length, rounds: allOf(unscored) })
      : tellFinalTie({ reveals, players, options }, names);
  return (
    <>
      <h2>
        {winners.length > 0
          ? say('result.wins', { count: winners.length, names: allOf(winners.map((seat) => at(names, seat))) })
          : say('result.soFar')}
      </h2>
      <div className={classes(theme.sheet, styles.count)}>
        <table>
          <thead>
            <tr>
              <th>{say('result.player')}</th>
              {rounds.map((round) => (
                <th key={round}>{say('sheet.round', { round: round + 1 })}</th>
              ))}
              <th>{say('result.total')}</th>
            </tr>
          </thead>
          <tbody>
            {range(players)
              .sort((a, b) => at(places, a) - at(places, b))
              .map((seat) => (
                <tr key={seat}>
                  <th scope="row">
                    <PlayerName seat={seat} names={names} />
                  </th>
                  {[...byRound.entries()].map(([round, reveal]) => (
                    <td key={round}>
                      {(reveal ? honoursOf(reveal) : [])
                        .filter((won) => won.seat === seat)
                        .map(({ kind }) => (
                          <span key={kind} role="img" aria-label={inWords(nameOf(kind))} title={inWords(nameOf(kind))}>
                            <Emblem kind={kind} />
                          </span>
                        ))}
                    </td>
                  ))}
                  <td className={styles.total}>{victoryPoints(reveals, seat, options)}</td>
                </tr>
              ))}
          </tbody>
        </table>
      </div>
      {note && <p className={styles.notes}>{inWords(note)}</p>}
    </>
  );
}
