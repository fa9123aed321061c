import { inWords } from '../../base/catalogue/index.ts';
import { findGame } from '../../engine/game.ts';
import { say } from '../messages/index.ts';
import { Page } from '../parts/Page.tsx';
import { DeadEnd } from '../parts/StatusPage.tsx';
import { useRoom, useShell } from '../shell/shell.ts';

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
