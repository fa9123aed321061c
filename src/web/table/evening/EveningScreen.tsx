import { useEffect, useState } from 'react';
import { Button, classes, IsStaged } from '#ui';
import { useTable } from '../parts/index.ts';
import { EveningButton } from './EveningButton.tsx';
import styles from './EveningScreen.module.css';
import { HostActions } from './HostActions.tsx';
import { say } from './messages/index.ts';
import { PodiumPage } from './PodiumPage.tsx';
import { PictureButton } from './picture/index.ts';
import { useHonours } from './podium/index.ts';
import { StandingsPage } from './StandingsPage.tsx';
import { UpNext } from './UpNext.tsx';

/** How long a TV stays on each page. */
const SECONDS = { standings: 15, next: 10, podium: 45 };

interface Props {
  /** The viewer saw the heat end, and has not been here since. Otherwise the page stands finished. */
  readonly isNews: boolean;
  /** To the ending of the viewer's match. */
  onBack(): void;
}

/** After a heat: the standings and what comes next or, once the evening is over, the podium. */
export function EveningScreen({ isNews, onBack }: Props) {
  const { isOver } = useTable().table.evening;
  const [wasOver] = useState(isOver);
  const [hasChanged, setChanged] = useState(false);
  if (isOver !== wasOver && !hasChanged) setChanged(true);
  // To end the evening is news, and to carry it on is not.
  return <Pages key={String(isOver)} isNews={hasChanged ? isOver : isNews} onBack={onBack} />;
}

function Pages({ isNews, onBack }: Props) {
  const { table, isTv } = useTable();
  const { isOver } = table.evening;
  const { page, other, isFirst, turn } = usePages();
  const honours = useHonours();
  const titles = { standings: say('standings.title'), next: say('next.inBrief'), podium: say('podium.title') };
  return (
    <div className={classes(styles.evening, isTv && styles.tv)} data-meaning={page}>
      <nav className={styles.ways} aria-label={say('evening.results')}>
        {!isTv && (
          <Button kind="quiet" icon="back" onClick={onBack}>
            {say('evening.ownResult')}
          </Button>
        )}
        {(isTv || isOver) && (
          <Button kind="quiet" onClick={turn}>
            {titles[other]}
          </Button>
        )}
        <EveningButton kind="quiet" />
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long list */}
      <div key={page} ref={focusOnArrival} className={styles.page} tabIndex={0}>
        <IsStaged value={isNews && isFirst}>
          {page === 'podium' && <PodiumPage honours={honours ?? []} />}
          {page === 'standings' && <StandingsPage />}
          {(isTv ? page === 'next' : !isOver) && <UpNext />}
        </IsStaged>
      </div>
      <div className={styles.actions}>
        <HostActions />
        {isOver && (!isTv || table.isHost) && <PictureButton kind="main" honours={honours} />}
      </div>
    </div>
  );
}

/** The focus goes inside the page, where it draws no ring and the arrow keys still scroll. */
function focusOnArrival(page: HTMLElement | null): void {
  if (document.activeElement === document.body) page?.querySelector('section')?.focus({ preventScroll: true });
}

/** There are two pages. A TV turns from one to the other by itself, until somebody does it by hand. */
function usePages() {
  const { table, isTv } = useTable();
  const [turns, setTurns] = useState(0);
  const [isByHand, setByHand] = useState(!isTv);
  const [first, second] = table.evening.isOver ? (['podium', 'standings'] as const) : (['standings', 'next'] as const);
  const [page, other] = turns % 2 === 0 ? [first, second] : [second, first];
  useEffect(() => {
    if (isByHand) return;
    const timer = setTimeout(() => setTurns((made) => made + 1), SECONDS[page] * 1000);
    return () => clearTimeout(timer);
  }, [isByHand, page]);

  function turn(): void {
    setByHand(true);
    setTurns(turns + 1);
  }
  return { page, other, isFirst: turns === 0, turn };
}
