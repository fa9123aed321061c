import { type ReactNode, useEffect } from 'react';
import { inWords } from '#base';
import { findGame } from '#engine';
import { isSlow } from '#table';
import { canStayAwake, classes } from '#ui';
import { BoxArt, boxFacts, Note, Page, Panel } from '../../parts/index.ts';
import { useShell } from '../../shell/index.ts';
import { ReportButton } from '../desk/index.ts';
import { HowToReel } from '../how-to/index.ts';
import { say } from '../messages/index.ts';
import {
  Banners,
  ChatButton,
  CROWD,
  hasClocks,
  JoinForm,
  NewsLines,
  OwnName,
  RulesButton,
  useTable,
  warnOfDimming,
} from '../parts/index.ts';
import { KeptGroups, NextSteps, YetToCome } from './ClassPanels.tsx';
import { GamePicker, GameSetup, OptionsSummary } from './GameSetup.tsx';
import { Invite } from './Invite.tsx';
import { LanguageButton } from './LanguageButton.tsx';
import styles from './Lobby.module.css';
import { SplitOffer } from './matches/index.ts';
import { fieldsOf, isRunningClock } from './options/index.ts';
import { Players } from './Players.tsx';
import { EveningPanel } from './playlist/index.ts';
import { Start } from './Start.tsx';
import { Pace } from './TableSettings.tsx';
import { hasReel } from './useStart.ts';

const NEWS_SHOWN = 2;

/** A pupil's name may have been far down the list, and they must see which one they tapped. */
function showTop(element: HTMLElement | null): void {
  if (element) scrollTo(0, 0);
}

/** `result` is the way back to a finished evening's podium. */
export function Lobby({ result, notices }: { result?: ReactNode; notices?: ReactNode }) {
  const context = useTable();
  const { table, room, local } = context;
  const box = findGame(useShell().boxes, table.game);
  // A crowd looks for its teams first, and its list is long.
  const isCrowd = table.seats.length > CROWD;
  const isTeaching = table.isOverseer && table.wish === null;
  const isOutside = !local && table.seat === null && !isTeaching;
  const isPupil = table.register.length > 0 && !table.isOwner;
  const pack = table.pack?.game === table.game ? table.pack : null;
  // Said here, the warning does not cover the first seconds of a clock.
  const mayDim =
    !canStayAwake() && table.seat !== null && fieldsOf(room.game, table.options, hasClocks(table)).some(isRunningClock);
  useEffect(() => {
    if (mayDim) warnOfDimming();
  }, [mayDim]);
  const setup = (
    <>
      <GameSetup />
      <KeptGroups />
    </>
  );
  return (
    <Page
      title={pack?.name ?? room.game.title}
      theme={room.theme}
      tools={
        <>
          <LanguageButton />
          {!local && <ChatButton />}
        </>
      }
    >
      <Banners />
      <ReportButton />
      <div className={styles.columns}>
        <div className={styles.column}>
          <div className={classes(styles.poster, (isTeaching || (isPupil && isOutside)) && styles.aside)}>
            <BoxArt box={box} />
            <div>
              <p className={styles.tagline}>{inWords(box.tagline)}</p>
              <Note>{boxFacts(box)}</Note>
              <RulesButton label={say('lobby.howToPlay')} />
            </div>
          </div>
          {isOutside && (
            <section className={styles.join} aria-label={say('join.joinIn')}>
              <JoinForm />
            </section>
          )}
          {isPupil && !isOutside && (
            <div ref={showTop} className={styles.join}>
              <OwnName />
            </div>
          )}
          {isSlow(table) && (
            <Panel title={say('lobby.slow')} className={styles.offer}>
              <Pace />
            </Panel>
          )}
          <SplitOffer className={styles.offer} />
          <YetToCome />
          {isCrowd && setup}
          <Players>
            <div role="log">
              <NewsLines count={NEWS_SHOWN} />
            </div>
          </Players>
          {notices}
          {!isCrowd && setup}
          {hasReel(context) && (
            <Panel title={say('lobby.whileYouWait')} className={classes(table.isHost && styles.last)}>
              <HowToReel className={styles.reel} />
            </Panel>
          )}
        </div>
        <div className={styles.column}>
          {isTeaching && table.isNextGameNew && <NextSteps className={styles.steps} />}
          <EveningPanel className={styles.evening}>{result}</EveningPanel>
          {(table.isHost || table.seat !== null) && <Invite className={table.isHost ? styles.invite : undefined} />}
          {!local && !(pack && table.settings.readAlong) && <GamePicker />}
          <OptionsSummary />
        </div>
      </div>
      <div className={styles.start}>
        <Start />
      </div>
    </Page>
  );
}
