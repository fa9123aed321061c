import { LinkButton } from '#ui';
import { type SavedClass, savedClasses } from '../../device/index.ts';
import { Confirm, Note, Panel } from '../../parts/index.ts';
import { href } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { Item, Items } from '../parts/index.ts';

/** `from` is the teachers' page to come back to. */
export function newClassLink(...from: string[]): string {
  return href('teach', 'class') + (from.length > 0 ? `?from=${from.join('/')}` : '');
}

export function Classes({ classes }: { classes: readonly SavedClass[] }) {
  return (
    <Panel title={say('classes.title')}>
      {classes.length === 0 ? (
        <Note>{say('classes.none')}</Note>
      ) : (
        <Items>
          {classes.map(({ id, name, pupils, groups }) => (
            <Item key={id} title={name} note={say('classes.facts', { pupils: pupils.length, groups: groups.length })}>
              <LinkButton href={href('teach', 'class', id)} aria-label={say('classes.editOne', { name })}>
                {say('classes.edit')}
              </LinkButton>
              <Confirm
                isCross
                action={say('classes.delete', { name })}
                warning={say('classes.deleteWarning')}
                onConfirm={() => savedClasses.delete(id)}
              />
            </Item>
          ))}
        </Items>
      )}
      <div>
        <LinkButton icon="plus" href={newClassLink()}>
          {say('classes.add')}
        </LinkButton>
      </div>
    </Panel>
  );
}
