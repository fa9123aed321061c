import { useEffect, useRef } from 'react';
import { FoldingScreen } from '#ui';
import { settingOf } from '../../language/setting.ts';
import { InSetting } from '../board/InSetting.tsx';
import { CheckScreen } from '../check/CheckScreen.tsx';
import parts from '../parts/parts.module.css';
import type { TableProps } from '../parts/props.ts';
import { Workshop } from '../stage/Workshop.tsx';
import { Work } from './Work.tsx';

/** Whatever a seat or the audience sees now. When a control goes away with the focus on it, the focus comes here. */
export function Screen(props: TableProps) {
  const screen = useRef<HTMLDivElement>(null);
  const focused = useRef<Element | null>(null);
  useEffect(() => {
    const isLost = focused.current?.isConnected === false && document.activeElement === document.body;
    if (isLost) screen.current?.focus({ preventScroll: true });
  });
  return (
    <div
      ref={screen}
      className={parts.screen}
      tabIndex={-1}
      onFocusCapture={({ target }) => {
        focused.current = target;
      }}
    >
      <InSetting {...settingOf(props.view.options)}>{screenFor(props)}</InSetting>
    </div>
  );
}

function screenFor(props: TableProps) {
  const { mine, seat, stage, round } = props.view;
  if (mine && seat !== null) return <Work key={round} {...props} mine={mine} seat={seat} />;
  if (stage === 'read' || stage === 'build') return <Workshop key={round} {...props} stage={stage} />;
  return (
    <FoldingScreen className={parts.screen}>
      <CheckScreen {...props} isShared={seat === null} />
    </FoldingScreen>
  );
}
