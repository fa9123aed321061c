import { useState } from 'react';
import { inWords, Refusal, reader } from '#base';
import { artIdOf, type Pack, readPack } from '#engine';
import { LinkButton, type Teaching, useShelf, useStored } from '#ui';
import { type SavedClass, savedClasses } from '../../device/index.ts';
import { HostButton, hostTable } from '../../home/index.ts';
import { ClosingField, usualClosing } from '../../homework/index.ts';
import { LinkWarning } from '../../lasting-link/index.ts';
import { DeadEnd, Loading, Note, Page, Panel, Select } from '../../parts/index.ts';
import { href, serverInfo, useLoaded } from '../../shell/index.ts';
import { newClassLink, shownNames, useChosenClass } from '../classes/index.ts';
import { message, say } from '../messages/index.ts';
import { nameOf, useDraft } from '../packs/index.ts';
import { questionsOf } from './questions.ts';
import styles from './SetUp.module.css';

interface Props {
  readonly teachings: readonly Teaching[];
  readonly id: string;
  readonly isHomework: boolean;
}

/** The few choices between a pack and its table. */
export function SetUpPage({ teachings, id, isHomework }: Props) {
  const draft = useDraft(teachings, id);
  const server = useLoaded(serverInfo);
  const classes = useShelf(savedClasses);
  if (!draft || !classes || server === undefined) return <Loading />;
  if (server === null) {
    return (
      <DeadEnd title={say('setUp.noServer')}>
        <LinkButton href={href('teach', 'pack', id)}>{say('setUp.backToPack')}</LinkButton>
      </DeadEnd>
    );
  }
  return <SetUpForm {...draft} classes={classes} isHomework={isHomework} needsKey={server.needsKey} />;
}

interface FormProps extends Pick<Props, 'id' | 'isHomework'> {
  readonly pack: Pack;
  readonly teaching: Teaching;
  readonly classes: readonly SavedClass[];
  readonly needsKey: boolean;
}

function SetUpForm({ id, pack: draft, teaching: { game, asks, cautions }, classes, isHomework, needsKey }: FormProps) {
  const page = isHomework ? 'homework' : 'play';
  const [classId, chooseClass] = useChosenClass();
  const [answers, setAnswers] = useStored<Record<string, unknown>>(`teach.${page}.${game.id}`, {});
  const [closesAt, setClosesAt] = useState<number | null>(() => usualClosing(Date.now()));
  const chosen = classes.find((each) => each.id === classId);
  const questions = questionsOf(game, isHomework ? asks.homework : asks.class, {
    ...game.speak?.(reader().language),
    ...answers,
  });
  const options = Object.fromEntries(questions.map(({ key, value }) => [key, value]));

  async function host(createKey: string): Promise<string> {
    if (closesAt === null) throw new Refusal('malformed', message('homework.noDate'));
    const pack = readPack(game, draft);
    const opening = {
      game: game.id,
      pack,
      options,
      register: chosen && shownNames(chosen.pupils),
      ...(isHomework ? { homework: { closesAt } } : { readAlong: true }),
    };
    const taught = {
      pack: pack.name,
      art: artIdOf(game.packs?.art(pack) ?? {}),
      class: chosen && { id: chosen.id, name: chosen.name },
      isHomework,
      at: Date.now(),
    };
    return hostTable(opening, createKey, taught);
  }

  return (
    <Page title={isHomework ? say('homework.title') : say('play.title')} back={href('teach', 'pack', id)}>
      <div className={styles.form}>
        {isHomework && <LinkWarning purpose="homework" />}
        <Panel title={say('setUp.class')}>
          {classes.length > 0 && (
            <Select
              label={say('setUp.list')}
              value={chosen?.id ?? null}
              choices={[
                ...classes.map(({ id: value, name, pupils }) => ({
                  value,
                  label: say('setUp.classChoice', { name, count: pupils.length }),
                })),
                { value: null, label: say('setUp.noList') },
              ]}
              onChange={chooseClass}
            />
          )}
          <Note>{chosen ? say('setUp.tapNames') : say('setUp.typeNames')}</Note>
          <LinkButton icon="plus" href={newClassLink(page, id)}>
            {say('classes.add')}
          </LinkButton>
        </Panel>
        <Panel title={nameOf(draft)}>
          {isHomework && <ClosingField value={closesAt} onChange={setClosesAt} />}
          {questions.map(({ key, ...question }) => (
            <Select key={key} {...question} onChange={(value) => setAnswers({ ...answers, [key]: value })} />
          ))}
          {cautions(draft, options, isHomework)
            .map(inWords)
            .map((caution) => (
              <Note key={caution}>{caution}</Note>
            ))}
        </Panel>
        <Note>{isHomework ? say('homework.next') : say('play.next')}</Note>
        <HostButton action={isHomework ? say('homework.action') : say('play.action')} needsKey={needsKey} host={host} />
      </div>
    </Page>
  );
}
