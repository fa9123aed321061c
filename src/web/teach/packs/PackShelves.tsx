import type { ReactNode } from 'react';
import { inWords } from '#base';
import { Icon, type Starter, type Teaching } from '#ui';
import type { SavedPack } from '../../device/index.ts';
import { Note, Panel } from '../../parts/index.ts';
import { go, href, useLoaded } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { newId } from '../parts/index.ts';
import styles from './Packs.module.css';
import { nameOf, starterId } from './shelf.ts';

export function PackShelves({ teachings, packs }: { teachings: readonly Teaching[]; packs: readonly SavedPack[] }) {
  return (
    <>
      <Panel title={say('packs.mine')}>
        <ul className={styles.shelf}>
          {teachings.map(({ game }) => (
            <li key={game.id}>
              <button
                type="button"
                className={styles.card}
                onClick={() => go(`${href('teach', 'edit', newId())}?new=${game.id}`)}
              >
                <span className={styles.plus}>
                  <Icon name="plus" />
                </span>
                <strong>{say('packs.new')}</strong>
                <small>{say('packs.newNote', { title: game.title })}</small>
              </button>
            </li>
          ))}
          {teachings.flatMap(({ game, Cover }) =>
            packs
              .filter(({ pack }) => pack.game === game.id)
              .map(({ id, pack }) => (
                <Card key={id} id={id} title={nameOf(pack)}>
                  <Cover pack={pack} />
                </Card>
              )),
          )}
        </ul>
      </Panel>
      <Panel title={say('packs.starters')}>
        <Note>{say('packs.startersNote')}</Note>
        <ul className={styles.shelf}>
          {teachings.flatMap((teaching) =>
            teaching.starters.map((starter) => (
              <StarterCard key={starterId(teaching, starter)} teaching={teaching} starter={starter} />
            )),
          )}
        </ul>
      </Panel>
    </>
  );
}

function StarterCard({ teaching, starter }: { teaching: Teaching; starter: Starter }) {
  const pack = useLoaded(starter.open);
  return (
    <Card id={starterId(teaching, starter)} title={inWords(starter.title)} note={inWords(starter.summary)}>
      {pack && <teaching.Cover pack={pack} />}
    </Card>
  );
}

function Card({ id, title, note, children }: { id: string; title: string; note?: string; children: ReactNode }) {
  return (
    <li>
      <a className={styles.card} href={href('teach', 'pack', id)}>
        <div className={styles.cover}>{children}</div>
        <strong>{title}</strong>
        {note && <small>{note}</small>}
      </a>
    </li>
  );
}
