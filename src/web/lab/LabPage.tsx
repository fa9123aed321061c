/**
 * From the shell: `useShell().boxes` lists the games and `useRoom(id).game` loads one (../shell.ts); `openWorkers(shell)`
 * is a `Pool` whose `close()` cancels (../workers.ts); `#/new/<game>?options=<JSON>` opens a table; ../parts/ has pages and fields.
 */
import { Page } from '../parts/Page.tsx';
import { say } from '../wording.ts';

export default function LabPage() {
  return <Page title={say.front.lab}>{null}</Page>;
}
