import { useCallback } from 'react';
import { inWords } from '#base';
import { findGame, type Game } from '#engine';
import { PackArt, type Tool } from '#ui';
import { openPack } from '../device/index.ts';
import { say } from '../messages/index.ts';
import { DeadEnd, Page } from '../parts/index.ts';
import { useLoaded, useRoom, useShell } from '../shell/index.ts';

interface Props {
  readonly game: string;
  readonly tool: string;
  /** The id of a pack on this device's shelf. */
  readonly pack: string | null;
}

/** One of a game's aids for a real table. */
export default function ToolPage({ game: gameId, tool: toolId, pack }: Props) {
  const tool = findGame(useShell().boxes, gameId).tools?.find(({ id }) => id === toolId);
  const { game, theme } = useRoom(gameId);
  if (!tool) return <DeadEnd title={say('app.notFound')} />;
  return (
    <Page title={inWords(tool.title)} theme={theme}>
      {pack ? <ToolWithPack key={pack} tool={tool} game={game} id={pack} /> : <tool.Page />}
    </Page>
  );
}

function ToolWithPack({ tool, game, id }: { tool: Tool; game: Game; id: string }) {
  const pack = useLoaded(useCallback(() => openPack(id, () => game), [id, game]));
  if (!pack) return null;
  return (
    <PackArt value={game.packs?.art(pack) ?? {}}>
      <tool.Page pack={pack} />
    </PackArt>
  );
}
