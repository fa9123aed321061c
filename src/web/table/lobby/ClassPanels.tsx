/** What the lobby adds for a teacher who runs the table and does not play. */
import { isSame } from '#base';
import { Button, LinkButton, useShelf } from '#ui';
import { savedClasses, visitTo } from '../../device/index.ts';
import { Note, notify, Panel, Row } from '../../parts/index.ts';
import { href } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { inOrder, useTable, yetToCome } from '../parts/index.ts';
import styles from './ClassPanels.module.css';
import { useOptions } from './GameSetup.tsx';
import { namesIn, seatsOf } from './kept-groups.ts';
import { PrivateQrButton } from './PrivateLink.tsx';

/** Her phone comes first: its code must not be on the projector. */
export function NextSteps({ className }: { className?: string }) {
  const { table } = useTable();
  return (
    <Panel title={say('steps.title')} className={className}>
      <ol className={styles.steps}>
        <li>
          <p>{say('steps.phone')}</p>
          <PrivateQrButton />
        </li>
        <li>
          <p>{say('steps.projector')}</p>
          <LinkButton icon="tv" href={href('tv', table.id)}>
            {say('steps.project')}
          </LinkButton>
        </li>
        <li>
          <p>{say('steps.start', { hasList: table.register.length > 0 })}</p>
        </li>
      </ol>
    </Panel>
  );
}

export function YetToCome() {
  const { table } = useTable();
  const { length: listed } = table.register;
  const names = inOrder(yetToCome(table), String);
  if (!table.isHost || listed === 0) return null;
  return (
    <Panel title={say('register.yetToCome')}>
      <Note>{say('register.count', { missing: names.length, here: listed - names.length, listed })}</Note>
      {names.length > 0 && (
        <ul className={styles.names}>
          {names.map((name) => (
            <li key={name}>
              <bdi translate="no">{name}</bdi>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

/** On the device that has the table's class. */
export function KeptGroups() {
  const { table, room, names } = useTable();
  const { options, onChange } = useOptions();
  const kept = useShelf(savedClasses)?.find(({ id }) => id === visitTo(table.id)?.taught?.class?.id);
  const { groups, game } = room;
  if (!kept || !groups || !onChange || table.nextMatches.length !== 1 || names.length < game.players.min) return null;

  const current = namesIn(groups.read(options, names.length), names);
  const restored = groups.write(options, seatsOf(kept.groups, names), names.length);
  const isInUse = isSame(groups.read(restored, names.length), groups.read(options, names.length));
  const keep = async () => {
    await savedClasses.change(kept, (latest) => ({ ...latest, groups: current, at: Date.now() }));
    notify(say('groups.kept', { class: kept.name }));
  };
  return (
    <Row>
      {kept.groups.length > 0 && (
        <Button icon="undo" disabled={isInUse} onClick={() => onChange(restored)}>
          {say('groups.use')}
        </Button>
      )}
      <Button icon="check" disabled={isSame(current, kept.groups)} onClick={keep}>
        {say('groups.keep')}
      </Button>
    </Row>
  );
}
