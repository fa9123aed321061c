import { createContext, type ReactNode, use, useMemo } from 'react';
import type { Setting } from '../../language/setting.ts';

const Current = createContext<Setting | null>(null);

/** Gives every board and piece inside it a size and names: `<InSetting {...settingOf(options)}>`. Pictures come by `PackArt`. */
export function InSetting({ size, names, lang, children }: Setting & { readonly children: ReactNode }) {
  const setting = useMemo(() => ({ size, names, lang }), [size, names, lang]);
  return <Current value={setting}>{children}</Current>;
}

export function useSetting(): Setting {
  const setting = use(Current);
  if (!setting) throw new Error('A board or a piece must be drawn inside <InSetting>.');
  return setting;
}
