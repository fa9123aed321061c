import { type ReactNode, useState } from 'react';
import type { PublicMatch } from '#table';
import { HasAids } from '#ui';
import { EveningScreen, useAfterHeat } from '../evening/index.ts';
import { NoticesOffer } from '../notices/index.ts';
import { Banners, FullScreen, TableContext, turnedTo, useTable, useTurnAlert } from '../parts/index.ts';
import { CatchUpScreen, Ending, PlayScreen, RevealScreen, useCatchUp, useReveal } from '../screens/index.ts';
import { DesertedBanner } from '../wall/index.ts';
import { Bar } from './Bar.tsx';
import styles from './Frame.module.css';
import { Menu } from './Menu.tsx';
import { useLog, wordsOf } from './useLog.ts';

const LINES_HEARD = 10;

/** All are for a heat of many matches. */
interface Props {
  /** The match on show, where that is not simply the viewer's own. */
  readonly watched?: PublicMatch;
  /** Says whose it is. */
  readonly caption?: ReactNode;
  /** Stands in place of any one match. */
  readonly wall?: ReactNode;
  /** A reveal to show for as long as it is given, whatever its match does meanwhile. */
  readonly reveal?: { readonly phase: string; readonly view: unknown };
  onWatch?(match: number): void;
  /** The ending on show has named its winner. */
  onCounted?(): void;
}

/**
 * What every game has round it: the bar, the banners, the menu, and the turn from play to reveal to ending. It stays as it
 * is turned from match to match, and so do the menu and the chat. Those and the banners are about the viewer's own place.
 */
export function Frame({ watched, caption, wall, reveal: given, onWatch, onCounted }: Props) {
  const own = useTable();
  const shown = watched ? turnedTo(own, watched) : own;
  const { table, room } = shown;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const [counted, setCounted] = useState<readonly number[]>([]);
  const evening = useAfterHeat({ shown: table.gameNumber, counted, onWatch });
  const { isBehind, onCaughtUp } = useCatchUp(shown);
  const opened = useReveal(shown, isBehind);
  const reveal = given ?? opened.shown;
  const log = useLog(shown);
  const announcement = useTurnAlert(shown, reveal !== null || isBehind);
  const mayLookBack = !wall && (table.settings.aids || table.result !== null);

  function repeatReveal(): void {
    setMenuOpen(false);
    opened.repeat();
  }

  function finishCount(): void {
    setCounted([...counted, table.gameNumber]);
    onCounted?.();
  }

  function backToOwnEnding(): void {
    evening.goBack();
    if (own.table.seat !== null) onWatch?.(own.table.gameNumber);
  }

  const screen = reveal ? (
    <RevealScreen key={reveal.phase} view={reveal.view} onClose={opened.close} />
  ) : isBehind ? (
    <CatchUpScreen onDone={onCaughtUp} />
  ) : table.result ? (
    <Ending
      key={table.gameNumber}
      wasSeen={evening.hasReturned || counted.includes(table.gameNumber)}
      onStandings={evening.show}
      onCounted={finishCount}
      onWatch={onWatch}
    />
  ) : (
    <PlayScreen key={table.gameNumber} />
  );
  return (
    <FullScreen>
      <TableContext value={shown}>
        <Bar isEvening={evening.isShown} isWall={Boolean(wall)} reveal={reveal} onMenu={() => setMenuOpen(true)} />
      </TableContext>
      <main className={styles.main} data-meaning={wall ? undefined : table.phase}>
        <Banners />
        <DesertedBanner />
        {!isBehind && !reveal && <NoticesOffer />}
        <HasAids value={table.settings.aids}>
          {evening.isShown ? (
            <EveningScreen isNews={evening.isNews} onBack={backToOwnEnding} />
          ) : (
            (wall ?? (
              <TableContext value={shown}>
                {caption}
                {screen}
                <div key={`log ${table.gameNumber}`} className="visually-hidden" role="log">
                  {log.slice(-LINES_HEARD).map((line) => (
                    <p key={line.number}>{wordsOf(line)}</p>
                  ))}
                </div>
              </TableContext>
            ))
          )}
        </HasAids>
        <p className="visually-hidden" role="status">
          {announcement}
        </p>
      </main>
      {isMenuOpen && (
        <Menu
          log={mayLookBack ? log : null}
          onRepeatReveal={!table.result && room.hasReveal?.(table.view) ? repeatReveal : undefined}
          onWatch={onWatch}
          onClose={() => setMenuOpen(false)}
        />
      )}
    </FullScreen>
  );
}
