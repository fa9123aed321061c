import { useMemo } from 'react';
import { inWords, Refusal, reader } from '#base';
import { findGame, type Game, type Pack, readPack } from '#engine';
import { Button, LinkButton, type Teaching } from '#ui';
import { savedPacks } from '../../device/index.ts';
import { Confirm, Loading, Note, notify, notifyFailure, Page, Row } from '../../parts/index.ts';
import { go, goInstead, href, useShell } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import styles from './Packs.module.css';
import { addPack, downloadPack, nameOf, useDraft } from './shelf.ts';

/** The pack as it would be played, or why it can't be yet. */
function checked(game: Game, draft: Pack): Pack | Refusal {
  try {
    return readPack(game, draft);
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** One pack, and all that can be done with it. */
export function PackPage({ teachings, id }: { teachings: readonly Teaching[]; id: string }) {
  const { pack: draft, teaching, isStarter } = useDraft(teachings, id) ?? {};
  const pack = useMemo(() => draft && teaching && checked(teaching.game, draft), [draft, teaching]);
  if (!draft || !teaching || !pack) return <Loading />;

  const name = isStarter ? draft.name : say('pack.copyName', { name: nameOf(draft) });
  const copy = async () => go(href('teach', 'edit', await addPack({ ...draft, name })));
  async function remove(): Promise<void> {
    await savedPacks.delete(id);
    notify(say('pack.deleted'));
    goInstead(href('teach'));
  }
  return (
    <Page title={nameOf(draft)} back={href('teach')}>
      <div className={styles.halves}>
        <div className={styles.half}>
          <div className={styles.cover}>
            <teaching.Cover pack={draft} />
          </div>
          <Row>
            {!isStarter && <LinkButton href={href('teach', 'edit', id)}>{say('pack.edit')}</LinkButton>}
            <Button onClick={copy}>{isStarter ? say('pack.adapt') : say('pack.copy')}</Button>
            {!(pack instanceof Refusal) && (
              <Button icon="download" onClick={() => downloadPack(pack)}>
                {say('pack.save')}
              </Button>
            )}
            {!isStarter && (
              <Confirm action={say('pack.delete')} warning={say('pack.deleteWarning')} onConfirm={remove} />
            )}
          </Row>
        </div>
        {pack instanceof Refusal ? (
          <div className={styles.half}>
            <h2>{say('pack.unfinished')}</h2>
            <p>{inWords(pack.text)}</p>
            <LinkButton kind="main" href={href('teach', 'edit', id)}>
              {say('pack.finish')}
            </LinkButton>
          </div>
        ) : (
          <Uses id={id} pack={pack} teaching={teaching} />
        )}
      </div>
    </Page>
  );
}

function Uses({ id, pack, teaching: { game, asks } }: { id: string; pack: Pack; teaching: Teaching }) {
  const shell = useShell();
  const { tools = [] } = findGame(shell.boxes, game.id);
  const withPack = `?${new URLSearchParams({ pack: id })}`;
  /** As a pupil would meet it at home. */
  async function tryIt(): Promise<void> {
    const usuals = Object.fromEntries(asks.homework.map(({ key, usual }) => [key, usual]));
    const options = { ...usuals, ...game.speak?.(reader().language) };
    const { newLocalTable } = await import('../../client/local-tables.ts');
    const opening = { game: game.id, options, pack, clocks: false };
    go(href('local', await newLocalTable(shell, 'solo', opening, { isStarted: true })));
  }
  return (
    <div className={styles.half}>
      <div className={styles.use}>
        <LinkButton kind="main" icon="play" href={href('teach', 'play', id)}>
          {say('play.title')}
        </LinkButton>
        <Note>{say('play.summary')}</Note>
      </div>
      <div className={styles.use}>
        <LinkButton icon="link" href={href('teach', 'homework', id)}>
          {say('homework.title')}
        </LinkButton>
        <Note>{say('homework.summary')}</Note>
      </div>
      <div className={styles.use}>
        <Button icon="bot" onClick={() => tryIt().catch(notifyFailure)}>
          {say('pack.try')}
        </Button>
        <Note>{say('pack.tryNote')}</Note>
      </div>
      <Row>
        {shell.loadKits && (
          <LinkButton icon="print" href={href('print') + withPack}>
            {say('pack.print')}
          </LinkButton>
        )}
        {tools.map((tool) => (
          <LinkButton key={tool.id} icon="die" href={href('tool', game.id, tool.id) + withPack}>
            {inWords(tool.title)}
          </LinkButton>
        ))}
      </Row>
    </div>
  );
}
