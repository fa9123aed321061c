import { Loading } from '../../parts/index.ts';
import { hasManyMatches, useTable } from '../parts/index.ts';
import { Switcher, TvCaption, useShow, useWatching, Wall } from '../wall/index.ts';
import { Frame } from './Frame.tsx';

/** A heat, from its start until the next. Where it has many matches, this chooses the one in the frame. */
export function Heat() {
  const { table, isTv } = useTable();
  if (!hasManyMatches(table)) return <Frame />;
  return isTv ? <TvHeat /> : <OwnHeat />;
}

function TvHeat() {
  const { match, reveal, uncounted, onCounted } = useShow();
  return (
    <Frame
      watched={match}
      caption={match && <TvCaption />}
      wall={match ? undefined : <Wall uncounted={uncounted} />}
      reveal={reveal}
      onCounted={onCounted}
    />
  );
}

function OwnHeat() {
  const { table } = useTable();
  const { match, isLoading, watch } = useWatching();
  if (isLoading) return <Loading />;
  return (
    <Frame
      watched={match}
      caption={match && <Switcher own={table.seat === null ? null : table.match} onWatch={watch} />}
      onWatch={watch}
    />
  );
}
