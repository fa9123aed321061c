import { type ReactNode, use, useEffect, useRef, useState } from 'react';
import { Button, Sheet } from '#ui';
import { say } from '../messages/index.ts';
import { JoinForm } from './JoinForm.tsx';
import { JoiningContext } from './JoiningContext.ts';
import { useTable } from './TableContext.ts';

/** Holds the join sheet and the name in it above the table's screens, which may change while somebody types. */
export function Joining({ children }: { children: ReactNode }) {
  const { table } = useTable();
  const [typed, setTyped] = useState<string | null>(null);
  const [isOpen, setOpen] = useState(false);
  function close(): void {
    setTyped(null);
    setOpen(false);
  }

  const role = `${table.person} ${table.wish}`;
  const [formerRole, setFormerRole] = useState(role);
  const hasFormOnPage = table.homework || (table.status === 'lobby' && !table.howTo);
  if (role !== formerRole) {
    setFormerRole(role);
    // The how-to has no banner to tell somebody with no seat what they are waiting for.
    if (!table.howTo || table.seat !== null) close();
  } else if (typed && !hasFormOnPage && !isOpen) setOpen(true);

  return (
    <JoiningContext value={{ typed, onType: setTyped, openSheet: () => setOpen(true) }}>
      {children}
      {isOpen && <JoinSheet onClose={close} />}
    </JoiningContext>
  );
}

function JoinSheet({ onClose }: { onClose(): void }) {
  const [wasTyping] = useState(use(JoiningContext).typed !== null);
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (wasTyping) box.current?.querySelector('input')?.focus();
  }, [wasTyping]);
  return (
    <div ref={box} className={useTable().room.theme}>
      <Sheet title={say('join.joinIn')} onClose={onClose}>
        <JoinForm />
      </Sheet>
    </div>
  );
}

export function JoinButton({ kind = 'main' }: { kind?: 'main' | 'plain' }) {
  return (
    <Button kind={kind} onClick={use(JoiningContext).openSheet}>
      {say('join.joinIn')}
    </Button>
  );
}
