import { isSame } from '#base';
import { type OptionValues, parseOptions } from '#engine';
import { suggestedFor } from '#table';
import { notifyFailure } from '../../../parts/index.ts';
import { type PlaylistGame, useRoom } from '../../../shell/index.ts';
import { hasClocks, useTable } from '../../parts/index.ts';
import { OptionChips, OptionsForm } from '../options/index.ts';
import styles from './Playlist.module.css';

interface Props {
  readonly planned: PlaylistGame;
  readonly isUnfolded: boolean;
  onChange(options: unknown): void;
}

/** A planned game's options, in a few words or as a form. Suspends while the game loads. */
export function PlannedOptions({ planned, isUnfolded, onChange }: Props) {
  const { table } = useTable();
  const { settings, next, pack } = table;
  const { game } = useRoom(planned.game);
  const chosen = planned.options as OptionValues | undefined;
  const suggested = suggestedFor(game, settings, next.length);
  const options = parseOptions(game, { ...suggested, ...chosen }) as OptionValues;

  /** Keeps only what the host has set, so that the rest can still suit whoever is there by then. */
  function change(given: unknown): void {
    try {
      const changes = Object.entries(parseOptions(game, given) as OptionValues);
      onChange({ ...chosen, ...Object.fromEntries(changes.filter(([name, value]) => !isSame(value, options[name]))) });
    } catch (error) {
      notifyFailure(error);
    }
  }

  const shown = { game, options, hasClocks: hasClocks(table), hasPack: pack?.game === game.id };
  return (
    <div className={styles.options}>
      {isUnfolded ? <OptionsForm {...shown} onChange={change} /> : <OptionChips {...shown} />}
    </div>
  );
}
