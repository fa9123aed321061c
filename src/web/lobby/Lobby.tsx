import { Button } from '../../ui/Button.tsx';
import { Page, Panel } from '../parts/Page.tsx';
import { Banners } from '../table/Banners.tsx';
import { ChatButton } from '../table/Chat.tsx';
import { usePlace } from '../table/place.ts';
import { RulesButton } from '../table/RulesButton.tsx';
import { say } from '../wording.ts';
import { GameSetup } from './GameSetup.tsx';
import { Invite } from './Invite.tsx';
import { JoinForm } from './JoinForm.tsx';
import styles from './Lobby.module.css';
import { People } from './People.tsx';
import { Seating } from './Seating.tsx';

export function Lobby() {
  const { table, room, local } = usePlace();
  const tools = (
    <>
      <RulesButton />
      {!local && <ChatButton />}
    </>
  );
  return (
    <Page title={room.game.title} theme={room.theme} tools={tools}>
      <Banners />
      <div className={styles.columns}>
        <div className={styles.column}>
          {!local && table.seat === null && (
            <Panel title={say.join.joinIn} className={styles.urgent}>
              <JoinForm />
            </Panel>
          )}
          {(table.isHost || table.seat !== null) && <Invite />}
          <Panel title={say.lobby.players}>
            <People />
            {table.isHost && <Seating />}
          </Panel>
        </div>
        <div className={styles.column}>
          <GameSetup />
        </div>
      </div>
      <div className={styles.start}>
        <Start />
      </div>
    </Page>
  );
}

export function Start() {
  const { table, room, act } = usePlace();
  const { min, max } = room.game.players;
  const players = table.seats.length;
  if (!table.isHost)
    return <p role="status">{say.lobby.waitingForHost(table.seats.find(({ isHost }) => isHost)?.name)}</p>;
  const obstacle =
    (players < min && say.lobby.startNeeds(min - players)) || (players > max && say.lobby.startOver(max));
  return (
    <Button kind="main" disabled={Boolean(obstacle)} onClick={() => act({ type: 'start' })}>
      {obstacle || say.lobby.start}
    </Button>
  );
}
