/** Who has come, gone, or changed seats. */
import { useEffect, useRef } from 'react';
import type { News } from '../../../table/index.ts';
import { notify } from '../../parts/notices.ts';
import { Note } from '../../parts/Page.tsx';
import { CROWD, type TableContext, useTable } from './TableContext.ts';
import { say } from './wording.ts';

function inWords(news: News): string {
  if (news.kind === 'owner-back') return say.news[news.kind];
  return 'from' in news ? say.news[news.kind](news.name, news.from) : say.news[news.kind](news.name);
}

/** At one device, only a bot's failure is news. */
export function newsAt({ table, local }: TableContext) {
  return table.news.filter(({ kind }) => !local || kind === 'bot-failed');
}

/** The latest lines, for the log. */
export function NewsLines({ count }: { count: number }) {
  return newsAt(useTable())
    .slice(-count)
    .map((news) => <Note key={news.number}>{inWords(news)}</Note>);
}

/** News passes by as a notice. The lobby shows it anyway, and in a crowd it would keep covering the players' game. */
export function NewsNotices() {
  const { table, local, isTv } = useTable();
  const { news, status, seats, isHost, wish } = table;
  const noticed = useRef(news.at(-1)?.number ?? 0);
  const isForAll = !local && wish !== 'gone' && status !== 'lobby' && (seats.length <= CROWD || isHost || isTv);
  useEffect(() => {
    const fresh = news.filter(({ number }) => number > noticed.current);
    noticed.current = news.at(-1)?.number ?? 0;
    for (const item of fresh) if (isForAll || item.kind === 'bot-failed') notify(inWords(item));
  }, [news, isForAll]);
  return null;
}
