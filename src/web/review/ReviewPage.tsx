/**
 * From the shell: `useRecord(source)` gives the checked record, its states and its room; `openWorkers(useShell())` is a `Pool`
 * (../workers.ts); `go(await playOnFrom(shell, { ...record, events: events.slice(0, n) }, seat))` plays on against bots
 * (../link/local-tables.ts); `<Position>` (../games/Position.tsx) draws a state as a seat saw it.
 */
import { useRecord } from '../games/records.ts';
import { Loading } from '../parts/Message.tsx';
import { Page } from '../parts/Page.tsx';
import { say } from '../wording.ts';

export default function ReviewPage({ source }: { source: string }) {
  return useRecord(source) ? <Page title={say.result.review}>{null}</Page> : <Loading />;
}
