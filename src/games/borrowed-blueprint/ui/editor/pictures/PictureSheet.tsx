import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { inWords, type Text } from '#base';
import { Button, Sheet } from '#ui';
import { say } from '../messages/index.ts';
import { faultOf } from '../parts/faults.ts';
import parts from '../parts/parts.module.css';
import { pictureOfPhoto } from './draw.ts';

interface Props {
  readonly title: string;
  /** Of the picture that is made, in pixels. */
  readonly side: number;
  readonly canRemove: boolean;
  /** The drawings to choose from. */
  readonly children: ReactNode;
  onPick(picture: string | undefined): void;
  onClose(): void;
}

/** Offers a photo of one's own, beside drawings. */
export function PictureSheet({ title, side, canRemove, children, onPick, onClose }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<Text | null>(null);

  async function takePhoto({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    // The same file may be chosen again.
    target.value = '';
    if (!file) return;
    try {
      const picture = await pictureOfPhoto(file, side);
      // A large photo takes a moment, in which the sheet may have been closed.
      if (target.isConnected) onPick(picture);
    } catch (error) {
      setFault(faultOf(error));
    }
  }

  return (
    <Sheet title={title} onClose={onClose}>
      <div className={parts.buttons}>
        <Button icon="picture" onClick={() => chooser.current?.click()}>
          {say('photo')}
        </Button>
        {canRemove && <Button onClick={() => onPick(undefined)}>{say('picture.remove')}</Button>}
        <input ref={chooser} type="file" accept="image/*" hidden onChange={takePhoto} />
      </div>
      {fault && (
        <p role="alert" className={parts.fault}>
          {inWords(fault)}
        </p>
      )}
      {children}
      <p className={parts.help}>{say('photo.privacy')}</p>
    </Sheet>
  );
}
