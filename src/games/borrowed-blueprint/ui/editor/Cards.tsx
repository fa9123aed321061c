import { useState } from 'react';
import { secure } from '#base';
import { Button, Sheet } from '#ui';
import { GRADES, gradeOf } from '../../cards/fresh.ts';
import type { Card, Grid } from '../../cards/grid.ts';
import { LONGEST_TITLE, MOST_CARDS, sizeOfPack } from '../../cards/pack.ts';
import { unnamedCard } from '../../cards/read-pack.ts';
import { CardBoard } from '../board/Boards.tsx';
import { Workbench } from '../board/Workbench.tsx';
import styles from './Cards.module.css';
import { BLANK_CARD, isBlank, unplacedOn, withCard, withFreshCards, withoutCard, withPut } from './edits.ts';
import { say } from './messages/index.ts';
import parts from './parts/parts.module.css';
import { LastChange, Section } from './Section.tsx';
import type { Draft } from './useDraft.ts';

const CARDS_AT_ONCE = 3;

const titleOf = ({ name }: Card, index: number) => name.trim() || unnamedCard(index + 1);

export function Cards({ draft }: { draft: Draft }) {
  const { cards } = draft.pack;
  const size = sizeOfPack(draft.pack);
  const [opened, setOpened] = useState<number | null>(null);

  return (
    <Section title={say('cards')} help={say('cards.help')}>
      {cards.length > 0 && (
        <ol className={styles.cards}>
          {cards.map((card, index) => {
            const count = unplacedOn(card, size).length;
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: a card has no id, and its picture keeps no state
              <li key={index}>
                <button type="button" className={styles.card} onClick={() => setOpened(index)}>
                  <div aria-hidden="true">
                    <CardBoard card={card} />
                  </div>
                  <strong>{titleOf(card, index)}</strong>
                  <span className={count > 0 ? parts.fault : parts.help}>
                    {count > 0 ? say('cards.unplaced', { count }) : say(`cards.grade.${gradeOf(card, size)}`)}
                  </span>
                </button>
              </li>
            );
          })}
        </ol>
      )}
      <LastChange part="cards" draft={draft} />
      {cards.length < MOST_CARDS && (
        <div className={styles.makers}>
          <Button icon="plus" onClick={() => setOpened(cards.length)}>
            {say('cards.add')}
          </Button>
          <fieldset className={parts.buttons}>
            <legend>{say('cards.make', { count: CARDS_AT_ONCE })}</legend>
            {GRADES.map((grade) => (
              <Button
                key={grade}
                onClick={() => draft.edit((pack) => withFreshCards(pack, grade, CARDS_AT_ONCE, secure))}
              >
                {say(`cards.grade.${grade}`)}
              </Button>
            ))}
          </fieldset>
        </div>
      )}
      {opened !== null && <CardSheet draft={draft} index={opened} onClose={() => setOpened(null)} />}
    </Section>
  );
}

function CardSheet({ draft, index, onClose }: { draft: Draft; index: number; onClose(): void }) {
  const { cards } = draft.pack;
  // The sheet holds a card while it has no piece, so that no way of leaving can leave it in the pack.
  const [unkept, setUnkept] = useState(cards[index] ? null : BLANK_CARD);
  const [card, size] = [unkept ?? cards[index] ?? BLANK_CARD, sizeOfPack(draft.pack)];
  // The help stays once the card is finished, or the grid would move under her finger.
  const [wasUnfinished] = useState(unplacedOn(card, size).length > 0);
  const grid: Grid = { ...size.empty, ...card.cells };

  function write(next: Card) {
    draft.edit((pack) => withCard(pack, index, next, unkept !== null));
    setUnkept(isBlank(next) ? next : null);
  }
  function remove() {
    onClose();
    if (!unkept) draft.change('cards', (pack) => withoutCard(pack, index));
  }

  return (
    <Sheet title={unnamedCard(index + 1)} onClose={onClose}>
      {wasUnfinished && <p className={parts.help}>{say('card.help')}</p>}
      <div className={styles.bench}>
        <Workbench grid={grid} ineligible={[]} onPut={(piece, cell) => write(withPut(card, piece, cell))} />
      </div>
      <input
        value={card.name}
        maxLength={LONGEST_TITLE}
        aria-label={say('card.name')}
        placeholder={say('card.name')}
        autoComplete="off"
        onChange={({ target }) => write({ ...card, name: target.value })}
      />
      <div className={parts.buttons}>
        <Button onClick={remove}>{say('card.remove')}</Button>
        <Button kind="main" onClick={onClose}>
          {say('card.done')}
        </Button>
      </div>
    </Sheet>
  );
}
