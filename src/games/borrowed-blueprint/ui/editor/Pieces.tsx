import { useCallback, useId, useState } from 'react';
import { at, inWords, secure } from '#base';
import { Button, Icon } from '#ui';
import { LETTERS, type Piece, SIZES } from '../../cards/grid.ts';
import { LONGEST_NAME, sizeOfPack } from '../../cards/pack.ts';
import { checkPieceName } from '../../cards/read-pack.ts';
import { InSetting } from '../board/InSetting.tsx';
import { Token } from '../board/Token.tsx';
import styles from './Editor.module.css';
import { withNewPiece, withoutPicture, withoutPiece, withPiece } from './edits.ts';
import { say } from './messages/index.ts';
import { faultIn } from './parts/faults.ts';
import parts from './parts/parts.module.css';
import { Drawings } from './pictures/Drawings.tsx';
import { SIDES } from './pictures/draw.ts';
import { IconPicker } from './pictures/IconPicker.tsx';
import { findIcons } from './pictures/icons.ts';
import { PictureSheet } from './pictures/PictureSheet.tsx';
import { useDrawings } from './pictures/useDrawings.ts';
import { LastChange, Section } from './Section.tsx';
import type { Draft } from './useDraft.ts';

const MOST_OFFERS = 4;

export function Pieces({ draft }: { draft: Draft }) {
  const { pieces } = draft.pack;
  return (
    <Section title={say('pieces')} help={say('pieces.help')}>
      <ol className={styles.pieces}>
        {LETTERS.slice(0, pieces.length).map((piece, index) => (
          <PieceRow key={piece} draft={draft} index={index} />
        ))}
      </ol>
      <LastChange part="pieces" draft={draft} />
      {pieces.length < SIZES.pieces.max && (
        <Button icon="plus" onClick={() => draft.change('pieces', (pack) => withNewPiece(pack, secure))}>
          {say('pieces.add')}
        </Button>
      )}
    </Section>
  );
}

function PieceRow({ draft, index }: { draft: Draft; index: number }) {
  const { pieces } = draft.pack;
  const [piece, { name = '', picture }] = [at(LETTERS, index), at(pieces, index)];
  const [isPicking, setPicking] = useState(false);
  // A picture that was there before the name was typed may be of something else.
  const [typed, setTyped] = useState<string | null>(null);
  const faultId = useId();
  const fault = faultIn(() => checkPieceName(pieces, index));

  function rename(to: string) {
    setTyped(to);
    draft.edit((pack) => withPiece(pack, index, { name: to }));
  }

  function pick(picked: string | undefined) {
    setPicking(false);
    setTyped(null);
    if (picked) draft.edit((pack) => withPiece(pack, index, { picture: picked }));
    else draft.change('pieces', (pack) => withoutPicture(pack, index));
  }

  return (
    <li className={styles.piece}>
      <button
        type="button"
        className={styles.portrait}
        aria-label={say('pieces.picture', { piece })}
        onClick={() => setPicking(true)}
      >
        <InSetting size={sizeOfPack(draft.pack)} names={{}}>
          <Token piece={piece} />
        </InSetting>
        <span>
          <Icon name="picture" />
        </span>
      </button>
      <input
        value={name}
        maxLength={LONGEST_NAME}
        aria-label={say('pieces.name', { piece })}
        aria-invalid={fault !== null}
        aria-describedby={fault ? faultId : undefined}
        placeholder={say('pieces.example')}
        autoComplete="off"
        autoCapitalize="none"
        onChange={({ target }) => rename(target.value)}
      />
      <Button
        kind="quiet"
        icon="close"
        aria-label={say('pieces.remove', { piece })}
        disabled={pieces.length <= SIZES.pieces.min}
        onClick={() => draft.change('pieces', (pack) => withoutPiece(pack, index))}
      />
      {name.trim() !== '' && (!picture || typed === name) && <Offers piece={piece} name={name} onPick={pick} />}
      {fault && (
        <p id={faultId} className={parts.fault}>
          {inWords(fault)}
        </p>
      )}
      {isPicking && (
        <PictureSheet
          title={say('pieces.picture', { piece })}
          side={SIDES.piece}
          canRemove={picture !== undefined}
          onPick={pick}
          onClose={() => setPicking(false)}
        >
          <IconPicker name={name} onPick={pick} />
        </PictureSheet>
      )}
    </li>
  );
}

function Offers({ piece, name, onPick }: { piece: Piece; name: string; onPick(picture: string): void }) {
  const { drawings = [] } = useDrawings(useCallback(() => findIcons(name, MOST_OFFERS), [name]));
  if (drawings.length === 0) return null;
  return (
    <fieldset aria-label={say('pieces.offers', { piece })}>
      <Drawings drawings={drawings} kind="offers" onPick={onPick} />
    </fieldset>
  );
}
