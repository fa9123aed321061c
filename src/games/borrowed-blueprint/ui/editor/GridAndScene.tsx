import { useState } from 'react';
import { range } from '#base';
import { Button } from '#ui';
import { SIZES } from '../../cards/grid.ts';
import { Board } from '../board/Board.tsx';
import styles from './Editor.module.css';
import { resized, withoutScene } from './edits.ts';
import { say } from './messages/index.ts';
import { Drawings } from './pictures/Drawings.tsx';
import { SIDES } from './pictures/draw.ts';
import { PictureSheet } from './pictures/PictureSheet.tsx';
import { SCENES, sceneAddress } from './pictures/scenes.ts';
import { LastChange, Section } from './Section.tsx';
import type { Draft } from './useDraft.ts';

const LENGTHS = range(SIZES.side.max + 1).slice(SIZES.side.min);

export function GridAndScene({ draft }: { draft: Draft }) {
  const { columns, rows, scene } = draft.pack;
  const [isPicking, setPicking] = useState(false);

  function pick(picked: string | undefined) {
    setPicking(false);
    if (picked) draft.edit((pack) => ({ ...pack, scene: picked }));
    else draft.change('grid', withoutScene);
  }

  return (
    <Section title={say('grid')}>
      <div className={styles.sides}>
        {(['columns', 'rows'] as const).map((side) => (
          <fieldset key={side}>
            <legend>{say(`grid.${side}`)}</legend>
            {LENGTHS.map((length) => (
              <Button
                key={length}
                aria-pressed={draft.pack[side] === length}
                onClick={() => draft.change('grid', (pack) => resized(pack, { [side]: length }))}
              >
                {length}
              </Button>
            ))}
          </fieldset>
        ))}
      </div>
      <LastChange part="grid" draft={draft} />
      <div className={styles.preview}>
        <Board kind="mat" label={say('preview', { columns, rows })} />
      </div>
      <Button icon="picture" onClick={() => setPicking(true)}>
        {say(scene ? 'scene.change' : 'scene.add')}
      </Button>
      {isPicking && (
        <PictureSheet
          title={say('scene')}
          side={SIDES.scene}
          canRemove={scene !== undefined}
          onPick={pick}
          onClose={() => setPicking(false)}
        >
          <Drawings
            drawings={SCENES.map((id) => ({
              id,
              label: say(`scene.${id}`),
              address: sceneAddress(id, { columns, rows }),
            }))}
            kind="scenes"
            onPick={pick}
          />
        </PictureSheet>
      )}
    </Section>
  );
}
