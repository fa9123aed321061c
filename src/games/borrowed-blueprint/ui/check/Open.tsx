import { at, inWords } from '#base';
import { classes } from '#ui';
import { cardName } from '../../cards/names.ts';
import { settingOf } from '../../language/setting.ts';
import { directorOf, teamName } from '../../rules/teams.ts';
import type { View } from '../../rules/view.ts';
import { LiveBoard } from '../board/Boards.tsx';
import { benchOf } from '../board/geometry.ts';
import { InSetting } from '../board/InSetting.tsx';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import { Talk } from '../talk/Talk.tsx';
import { TeamName } from '../teams/TeamName.tsx';
import { Tile, Tiles } from '../teams/Tiles.tsx';
import styles from './Check.module.css';
import { CardTile, PastCheck } from './CheckScreen.tsx';

/** A replay with every screen taken away: what each director could see. */
export function Open({ views, names }: { readonly views: readonly View[]; readonly names: readonly string[] }) {
  const view = at(views, 0);
  const benches = view.teams.flatMap((team) => at(views, directorOf(team, view.round)).mine ?? []);
  const card = benches[0]?.card;
  if (!card) return <PastCheck view={{ ...view, seat: null }} names={names} />;
  const talking = benches.filter(({ acts }) => acts.some(({ type }) => type !== 'move'));
  const setting = settingOf(view.options);
  return (
    <InSetting {...setting}>
      {' '}
      <div className={classes(styles.check, styles.noted)}>
        <h2 className="visually-hidden">{say('check.everything')}</h2>
        <Tiles count={benches.length + 1} space={1.5} board={benchOf(setting.size)}>
          <CardTile card={card} title={inWords(cardName(card))} />
          {benches.map(({ team, grid, ineligible }) => (
            <Tile key={team} label={inWords(teamName(team))} head={<TeamName team={team} />}>
              <LiveBoard grid={grid} ineligible={ineligible} card={card} />
            </Tile>
          ))}
        </Tiles>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the talk */}
        <section className={classes(parts.stack, styles.notes)} aria-label={say('check.talk')} tabIndex={0}>
          {talking.map(({ team, acts }) => (
            <div key={team} className={classes(parts.scrap, parts.stack, styles.note)}>
              <h3>
                <TeamName team={team} />
              </h3>
              <Talk acts={acts} names={names} seat={null} />
            </div>
          ))}
        </section>
      </div>
    </InSetting>
  );
}
