import { useCallback, useEffect } from 'react';
import { parseJson, within } from '#base';
import { LinkButton } from '#ui';
import type { LocalMode } from '../device/index.ts';
import { say } from '../messages/index.ts';
import { DeadEnd, Loading, StatusPage } from '../parts/index.ts';
import { goInstead, href, serverInfo, useLoaded, useShell } from '../shell/index.ts';
import { HostButton } from './HostButton.tsx';
import { hostTable, linkForCode } from './tables.ts';

interface Props {
  readonly to: 'new' | 'join' | 'watch' | LocalMode;
  /** A game's id, or a table's code. */
  readonly subject: string;
  /** As JSON. */
  readonly options: string | null;
}

const readOptions = (json: string | null) => (json === null ? undefined : within('options', () => parseJson(json)));

/** A route that makes or finds a table, and then gives way to it. */
export default function OpenTablePage({ to, subject, options }: Props) {
  const shell = useShell();
  const find = useCallback(async () => {
    if (to === 'new') return null;
    if (to === 'join' || to === 'watch') return linkForCode(subject, to === 'join' ? 'table' : 'tv');
    const { newLocalTable } = await import('../client/local-tables.ts');
    return href('local', await newLocalTable(shell, to, { game: subject, options: readOptions(options) }));
  }, [shell, to, subject, options]);
  return to === 'new' ? <NewTable game={subject} options={options} /> : <Redirect find={find} />;
}

function Redirect({ find }: { find(): Promise<string | null> }) {
  const link = useLoaded(find);
  useEffect(() => {
    if (link) goInstead(link);
  }, [link]);
  return <Loading />;
}

function NewTable({ game, options }: { game: string; options: string | null }) {
  const server = useLoaded(serverInfo);
  const host = useCallback(
    async (key = '') => hostTable({ game, options: readOptions(options) }, key),
    [game, options],
  );
  if (server === undefined) return <Loading />;
  if (server === null) {
    const query = options === null ? '' : `?${new URLSearchParams({ options })}`;
    return (
      <DeadEnd title={say('home.noServer')}>
        <LinkButton href={href('solo', game) + query}>{say('home.playHere')}</LinkButton>
      </DeadEnd>
    );
  }
  if (!server.needsKey) return <Redirect find={host} />;
  return (
    <StatusPage title={say('home.keyTitle')}>
      <HostButton action={say('home.open')} needsKey host={host} />
    </StatusPage>
  );
}
