import type { ReactNode } from 'react';
import { PackArt } from '#ui';
import { artOfPack, type BlueprintPack, optionsOfPack } from '../../cards/pack.ts';
import { settingOf } from '../../language/setting.ts';
import { InSetting } from '../board/InSetting.tsx';

/** Boards and pieces inside it look as they will in play. */
export function WithPack({ pack, children }: { pack: BlueprintPack; children: ReactNode }) {
  return (
    <PackArt value={artOfPack(pack)}>
      <InSetting {...settingOf(optionsOfPack(pack))}>{children}</InSetting>
    </PackArt>
  );
}
