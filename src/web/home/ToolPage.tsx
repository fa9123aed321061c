import { inWords } from '#base';
import { findGame } from '#engine';
import { say } from '../messages/index.ts';
import { DeadEnd, Page } from '../parts/index.ts';
import { useRoom, useShell } from '../shell/index.ts';

/** One of a game's aids for a real table. */
export default function ToolPage({ game, tool: id }: { game: string; tool: string }) {
  const tool = findGame(useShell().boxes, game).tools?.find((candidate) => candidate.id === id);
  const { theme } = useRoom(game);
  if (!tool) return <DeadEnd title={say('app.notFound')} />;
  return (
    <Page title={inWords(tool.title)} theme={theme}>
      <tool.Page />
    </Page>
  );
}
