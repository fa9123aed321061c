import { useCallback } from 'react';
import { inWords } from '#base';
import { findGame, type Game } from '#engine';
import { PackArt, type Tool, type ToolProps } from '#ui';
import { openPack } from '../device/index.ts';
import { say } from '../messages/index.ts';
import { DeadEnd, Page } from '../parts/index.ts';
import { href, useLoaded, useRoom, useShell } from '../shell/index.ts';

interface Props {
  readonly game: string;
  readonly tool: string;
  /** What follows the tool in the address. */
  readonly path: readonly string[];
  /** The id of a pack on this device's shelf. */
  readonly pack: string | null;
}

/** One of a game's aids for a real table. */
export default function ToolPage({ game: gameId, tool: toolId, path, pack }: Props) {
  const tool = findGame(useShell().boxes, gameId).tools?.find(({ id }) => id === toolId);
  const { game, theme } = useRoom(gameId);
  if (!tool) return <DeadEnd title={say('app.notFound')} />;
  const place = { path, linkTo: (...within: readonly string[]) => href('tool', gameId, toolId, ...within) };
  return (
    <Page
      title={inWords(tool.title)}
      theme={theme}
      back={path.length > 1 ? place.linkTo(...path.slice(0, -1)) : undefined}
    >
      {pack ? <ToolWithPack key={pack} {...{ tool, game, place }} id={pack} /> : <tool.Page {...place} />}
    </Page>
  );
}

function ToolWithPack({ tool, game, id, place }: { tool: Tool; game: Game; id: string; place: ToolProps }) {
  const pack = useLoaded(useCallback(() => openPack(id, () => game), [id, game]));
  if (!pack) return null;
  return (
    <PackArt value={game.packs?.art(pack) ?? {}}>
      <tool.Page {...place} pack={pack} />
    </PackArt>
  );
}
