import { lazy, type ReactNode, Suspense, use, useSyncExternalStore } from 'react';
import { ReaderContext, whenUnsaved } from '#ui';
import { Home } from './home/index.ts';
import { say } from './messages/index.ts';
import { DeadEnd, ErrorBoundary, Loading, NoticeBoard, notify } from './parts/index.ts';
import { useSaveQueue } from './records/index.ts';
import { loadWords, pageReader, type Route, useRoute, useShell, type WordsPart } from './shell/index.ts';

const OpenTablePage = lazy(() => import('./home/OpenTablePage.tsx'));
const ToolPage = lazy(() => import('./home/ToolPage.tsx'));
const OnlineTable = lazy(() => import('./table/OnlineTable.tsx'));
const LocalTable = lazy(() => import('./table/LocalTable.tsx'));
const BackToTable = lazy(() => import('./table/BackToTable.tsx'));
const TodayPage = lazy(() => import('./today/TodayPage.tsx'));
const SlowPage = lazy(() => import('./today/slow/SlowPage.tsx'));
const MyGames = lazy(() => import('./history/MyGames.tsx'));
const ReplayPage = lazy(() => import('./history/ReplayPage.tsx'));
const ReviewPage = lazy(() => import('./review/ReviewPage.tsx'));
const ReportPage = lazy(() => import('./report/ReportPage.tsx'));
const TeachPages = lazy(() => import('./teach/TeachPages.tsx'));
const LabPage = lazy(() => import('./lab/LabPage.tsx'));
const PrintPage = lazy(() => import('./print/PrintPage.tsx'));
const PuzzlePages = lazy(() => import('./puzzles/PuzzlePages.tsx'));
const ProgressPages = lazy(() => import('./progress/ProgressPages.tsx'));

whenUnsaved(() => notify(say('saved.unsaved'), 'refusal'));

export function App() {
  const route = useRoute();
  const reader = useSyncExternalStore(pageReader.subscribe, pageReader.get);
  useSaveQueue(useShell());
  const [page, source, table] = route.path;
  const isLookingBack = (page === 'replay' || page === 'review') && source === 'table';
  return (
    <ReaderContext value={reader}>
      <Suspense>
        <Words part="home" />
        {isLookingBack && table && (
          <Suspense>
            <Words part="rest" />
            <BackToTable id={table} />
          </Suspense>
        )}
        <ErrorBoundary key={route.path.join('/')}>
          <Suspense fallback={<Loading />}>
            {page && <Words part="rest" />}
            {pageAt(route)}
          </Suspense>
        </ErrorBoundary>
        <NoticeBoard />
      </Suspense>
    </ReaderContext>
  );
}

/** Holds back what stands beside it until its words have come, while that loads its own scripts. */
function Words({ part }: { part: WordsPart }) {
  const loading = loadWords(part);
  if (loading) use(loading);
  return null;
}

function pageAt({ path: [page, ...rest], query }: Route): ReactNode {
  const [subject = '', detail = ''] = rest;
  switch (page) {
    case undefined:
      return <Home />;
    case 'new':
    case 'join':
    case 'watch':
    case 'solo':
    case 'pass':
    case 'learn':
      return <OpenTablePage to={page} subject={subject} options={query.get('options')} />;
    case 'table':
    case 'tv':
      return <OnlineTable id={subject} isTv={page === 'tv'} />;
    case 'local':
      return <LocalTable id={subject} />;
    case 'today':
      return <TodayPage />;
    case 'slow':
      return <SlowPage />;
    case 'games':
      return <MyGames />;
    case 'replay':
      return <ReplayPage source={rest.join('/')} />;
    case 'review':
      return <ReviewPage source={rest.join('/')} />;
    case 'report':
      return <ReportPage id={subject} />;
    case 'tool':
      return <ToolPage game={subject} tool={detail} path={rest.slice(2)} pack={query.get('pack')} />;
    case 'teach':
      return <TeachPages page={subject} id={detail} query={query} />;
    case 'puzzles':
      return <PuzzlePages path={rest} />;
    case 'progress':
      return <ProgressPages path={rest} />;
    case 'lab':
      return <LabPage />;
    case 'print':
      return <PrintPage pack={query.get('pack')} />;
    default:
      return <DeadEnd title={say('app.notFound')} />;
  }
}
