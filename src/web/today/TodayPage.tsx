import { Loading, Page } from '../parts/index.ts';
import { useRoute } from '../shell/index.ts';
import { Doors } from './Doors.tsx';
import { DatedPage, Day, useDailies } from './daily/index.ts';
import { say } from './messages/index.ts';

/** `#/today`, and under it a day's challenges, `#/today/DATE`, and one of them, `#/today/DATE/GAME`. */
export default function TodayPage() {
  const { path, query } = useRoute();
  const [, date, game = ''] = path;
  const dailies = useDailies();
  if (!dailies) return <Loading />;
  if (date) return <DatedPage date={date} game={game} query={query} dailies={dailies} />;
  return (
    <Page title={say('today.title')}>
      <Day date={dailies.today} dailies={dailies} />
      <Doors />
    </Page>
  );
}
