/** Who has come, gone, or changed seats. */
import { useEffect, useRef } from 'react';
import { inWords, type Text } from '#base';
import type { News } from '#table';
import { Note, notify } from '../../parts/index.ts';
import { message } from '../messages/index.ts';
import { CROWD, type TableContext, useTable } from './TableContext.ts';

/** A TV speaks to the whole room, whoever opened it. */
function ownName({ table, isTv }: TableContext): string | undefined {
  return isTv ? undefined : [...table.players, ...table.guests].find(({ id }) => id === table.person)?.name;
}

function told(news: News, viewer: string | undefined): Text {
  const { name, from } = { name: '', from: '', ...news };
  return message(`news.${news.kind}`, { name, from, isOwn: name === viewer });
}

/** At one device, only a bot's failure is news. */
export function newsAt({ table, local }: TableContext) {
  return table.news.filter(({ kind }) => !local || kind === 'bot-failed');
}

/** The latest lines, for the log. */
export function NewsLines({ count }: { count: number }) {
  const context = useTable();
  return newsAt(context)
    .slice(-count)
    .map((news) => <Note key={news.number}>{inWords(told(news, ownName(context)))}</Note>);
}

/** News passes by as a notice. The lobby and homework's page show it anyway, and in a crowd it would keep covering the players' game. */
export function NewsNotices() {
  const context = useTable();
  const { table, local, isTv } = context;
  const viewer = ownName(context);
  const { news, status, players, isHost, wish, homework } = table;
  const noticed = useRef(news.at(-1)?.number ?? 0);
  const isForAll =
    !local && !homework && wish !== 'gone' && status !== 'lobby' && (players.length <= CROWD || isHost || isTv);
  useEffect(() => {
    const fresh = news.filter(({ number }) => number > noticed.current);
    noticed.current = news.at(-1)?.number ?? 0;
    for (const item of fresh) if (isForAll || item.kind === 'bot-failed') notify(told(item, viewer));
  }, [news, isForAll, viewer]);
  return null;
}
