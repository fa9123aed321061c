import { useCallback, useRef, useState } from 'react';
import { at, firstHighest } from '#base';
import type { Seat } from '#engine';
import { type Review, review } from '#lab';
import { LinkButton, PackArt } from '#ui';
import { Progress, useRun } from '../lab/index.ts';
import { DeadEnd, Loading, Note, Page, Panel, Stepper } from '../parts/index.ts';
import { type OpenedRecord, ownSeatIn, useRecord, useRecordArt, wayBack } from '../records/index.ts';
import { href, useLoaded } from '../shell/index.ts';
import { ChanceChart } from './ChanceChart.tsx';
import { Costliest } from './Costliest.tsx';
import { Decision } from './Decision.tsx';
import { say } from './messages/index.ts';
import styles from './Review.module.css';

export default function ReviewPage({ source }: { source: string }) {
  const opened = useRecord(source);
  return opened ? <Reviewing opened={opened} source={source} /> : <Loading />;
}

/** The coach takes a while, so the last review is kept for whoever comes back from trying a move again. */
let last: { readonly source: string; readonly review: Review | undefined } | undefined;

function Reviewing({ opened, source }: { opened: OpenedRecord; source: string }) {
  const { progress, start } = useRun();
  const art = useRecordArt(opened.record, source);
  const own = useLoaded(useCallback(() => ownSeatIn(source), [source]));
  const reviewed = useLoaded(
    useCallback(async () => {
      if (last?.source !== source || !last.review) last = { source, review: await start((run) => review(opened, run)) };
      return last.review;
    }, [opened, source, start]),
  );
  if (reviewed?.decisions.length === 0) return <DeadEnd title={say('page.noMoves')} />;
  return (
    <Page
      title={say('page.title', { game: opened.game.title })}
      back={wayBack(source)}
      tools={<LinkButton href={href('replay', source)}>{say('page.replay')}</LinkButton>}
    >
      {reviewed && own !== undefined ? (
        <PackArt value={art}>
          <Reviewed opened={opened} review={reviewed} own={own} />
        </PackArt>
      ) : (
        <Progress label={say('page.thinking')} fraction={progress ?? 0} />
      )}
    </Page>
  );
}

function Reviewed({ opened, review, own }: { opened: OpenedRecord; review: Review; own: Seat | null }) {
  const { decisions } = review;
  const costliest = firstHighest(decisions, ({ seat, mistake, cost }) =>
    seat !== (own ?? seat) ? -1 : mistake ? cost : 0,
  );
  const [shown, setShown] = useState(decisions.indexOf(costliest));
  const stepper = useRef<HTMLDivElement>(null);
  const title = say('stepper.move', { number: shown + 1, count: decisions.length });

  function goTo(index: number): void {
    setShown(index);
    stepper.current?.closest('section')?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <div className={styles.layout}>
      <Panel title={say('chart.chances')}>
        <ChanceChart review={review} shown={shown} onShow={setShown} />
        <Note>{say('chart.chancesNote')}</Note>
      </Panel>
      <Costliest own={own} review={review} shown={shown} onShow={goTo} />
      <Panel title={title} className={styles.decision}>
        <Stepper
          ref={stepper}
          index={shown}
          count={decisions.length}
          onChange={setShown}
          labels={{
            back: say('stepper.earlier'),
            slider: say('stepper.position'),
            value: title,
            forward: say('stepper.later'),
          }}
        />
        <Decision key={shown} opened={opened} decision={at(decisions, shown)} />
      </Panel>
    </div>
  );
}
