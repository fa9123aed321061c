import { useState } from 'react';
import { dateInWords, Refusal } from '#base';
import { Button, LinkButton } from '#ui';
import { forgetTable, useVisits, type Visit } from '../../device/index.ts';
import { Confirm, notifyFailure, Panel } from '../../parts/index.ts';
import { api, href, tablePath } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { Item, Items } from '../parts/index.ts';

const FIRST_SHOWN = 4;

async function deleteTable({ id, token, taught }: Visit): Promise<void> {
  try {
    await api(tablePath(id), { method: 'DELETE', token });
  } catch (error) {
    // It is gone already, or is no longer hers to delete.
    if (!(error instanceof Refusal && ['no-such-table', 'host-only'].includes(error.code))) throw error;
    if (error.code === 'host-only') notifyFailure(error);
  }
  await forgetTable(id, taught?.art);
}

/** The tables that this device has made for a class, latest first. */
export function TaughtTables() {
  const [isWhole, setWhole] = useState(false);
  const tables = useVisits()
    .flatMap((visit) => (visit.taught ? { ...visit.taught, visit } : []))
    .sort((a, b) => b.at - a.at);
  if (tables.length === 0) return null;
  return (
    <Panel title={say('tables.title')}>
      <Items>
        {tables.slice(0, isWhole ? undefined : FIRST_SHOWN).map(({ visit, pack, class: taught, isHomework, at }) => {
          const title = taught ? say('tables.withClass', { pack, class: taught.name }) : pack;
          const when = dateInWords(at, { dateStyle: 'medium', timeStyle: 'short' });
          return (
            <Item key={visit.id} title={title} note={say('tables.facts', { isHomework, when })}>
              <LinkButton href={href('table', visit.id)} aria-label={say('tables.openOne', { title })}>
                {say('tables.open')}
              </LinkButton>
              <LinkButton href={href('report', visit.id)} aria-label={say('tables.reportOf', { title })}>
                {say('tables.report')}
              </LinkButton>
              <Confirm
                isCross
                action={say('tables.delete', { title })}
                warning={say('tables.deleteWarning')}
                onConfirm={() => deleteTable(visit).catch(notifyFailure)}
              />
            </Item>
          );
        })}
      </Items>
      {!isWhole && tables.length > FIRST_SHOWN && (
        <Button kind="quiet" icon="down" onClick={() => setWhole(true)}>
          {say('tables.all', { count: tables.length })}
        </Button>
      )}
    </Panel>
  );
}
