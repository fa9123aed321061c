import { at, inWords } from '#base';
import { Button, Sheet } from '#ui';
import { isTyping } from '../../rules/options.ts';
import { jobOf, rotated, teamName } from '../../rules/teams.ts';
import { CardBoard, MarkedBoard } from '../board/Boards.tsx';
import parts from '../parts/parts.module.css';
import { Talk } from '../talk/Talk.tsx';
import { say } from './messages/index.ts';
import styles from './Overview.module.css';
import type { Props } from './Overview.tsx';

/** One team, large: its grid beside the card, its people, and all of its talk. */
export function TeamSheet(props: Props & { readonly team: number; onClose(): void }) {
  const { view, overview, names, bots, offline, muted, team, onMute, onClose } = props;
  const { grid, acts } = at(overview.benches, team);
  const seats = at(overview.teams, team);
  return (
    <Sheet title={inWords(teamName(team))} onClose={onClose}>
      <div className={styles.boards}>
        <CardBoard card={overview.card} />
        <MarkedBoard card={overview.card} grid={grid} marks={at(overview.markings, team).marks} />
      </div>
      <ul className={parts.stack}>
        {rotated(seats, view.round).map((seat) => {
          const [name, isMuted] = [at(names, seat), muted.includes(seat)];
          return (
            <li key={seat} className={styles.member}>
              <p>
                <bdi translate="no">{name}</bdi>
                <span className={parts.soft}>{say(`job.${jobOf(seats, view.round, seat)}`)}</span>
                {offline.includes(seat) && <b>{say('offline')}</b>}
                {isMuted && <b>{say('muted')}</b>}
              </p>
              {!bots.includes(seat) && (
                <Button
                  aria-label={say(isMuted ? 'unmute.named' : 'mute.named', { name })}
                  onClick={() => onMute(seat, !isMuted)}
                >
                  {say(isMuted ? 'unmute' : 'mute')}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {/* It stays one height, so that a new message never moves the buttons above it. */}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll back through the talk */}
      <section className={styles.talk} aria-label={say('talk')} tabIndex={0}>
        {acts.some(({ type }) => type !== 'move') ? (
          <Talk acts={acts} names={names} seat={null} />
        ) : (
          <p className={parts.soft}>{say(isTyping(view.options, seats) ? 'talk.none' : 'talk.spoken')}</p>
        )}
      </section>
    </Sheet>
  );
}
