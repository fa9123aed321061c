import { useEffect, useRef, useState } from 'react';
import { HOST_NAME } from '#table';
import { Button, Sheet } from '#ui';
import { Note, notify, OneLineForm, Row } from '../../parts/index.ts';
import { message, say } from '../messages/index.ts';
import styles from './Chat.module.css';
import { isMuted, useTable } from './TableContext.ts';

const REACTIONS = ['praise', 'laugh', 'dismay', 'doubt', 'wait', 'again'] as const;

/** Opens the chat. While that is closed, each new message passes by as a notice, on the TV too. */
export function ChatButton() {
  const { table, isTv } = useTable();
  const latest = table.chat.at(-1)?.number ?? 0;
  const [isOpen, setOpen] = useState(false);
  const [read, setRead] = useState(latest);
  const isRemoved = table.wish === 'removed';
  const noticed = useRef(latest);
  const own = [...table.players, ...table.guests].find(({ id }) => id === table.person)?.name;
  const unread = table.chat.filter(({ number, name }) => number > read && name !== own).length;
  if (isOpen && read !== latest) setRead(latest);

  useEffect(() => {
    const fresh = table.chat.filter(({ number }) => number > noticed.current);
    noticed.current = latest;
    if (!isOpen && !isRemoved) for (const { name, text } of fresh) notify(message('chat.line', { name, text }));
  }, [table.chat, latest, isOpen, isRemoved]);

  if (isTv || isRemoved || table.chatState === 'off') return null;
  return (
    <>
      <Button
        kind="quiet"
        icon="chat"
        className={unread > 0 ? styles.unread : undefined}
        aria-label={say('chat.open', { unread })}
        onClick={() => setOpen(true)}
      />
      {isOpen && <ChatSheet onClose={() => setOpen(false)} />}
    </>
  );
}

function ChatSheet({ onClose }: { onClose(): void }) {
  const { table, act } = useTable();
  const chat = (text: string) => act({ type: 'chat', text });
  function react(text: string): void {
    chat(text);
    onClose();
  }
  return (
    <Sheet title={say('chat.title')} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll back */}
      <div className={styles.messages} role="log" aria-label={say('chat.title')} tabIndex={0}>
        <div>
          {table.chat.map(({ number, name, text, isOwner }) => (
            <p key={number}>
              {isOwner && <span className={styles.host}>{say('people.host')}</span>}
              {isOwner && ' '}
              {!(isOwner && name === HOST_NAME) && (
                <strong>
                  <bdi>{name}</bdi>
                </strong>
              )}{' '}
              {text}
            </p>
          ))}
          {table.chat.length === 0 && <Note>{say('chat.empty')}</Note>}
        </div>
      </div>
      {isMuted(table) || table.chatState === 'quiet' ? (
        <p>{say(isMuted(table) ? 'chat.muted' : 'chat.quiet')}</p>
      ) : (
        <>
          <Row>
            {REACTIONS.map((reaction) => say(`reaction.${reaction}`)).map((text) => (
              <Button key={text} onClick={() => react(text)}>
                {text}
              </Button>
            ))}
          </Row>
          <OneLineForm
            label={say('chat.message')}
            action={say('chat.send')}
            enterKeyHint="send"
            isMain
            onSubmit={chat}
          />
        </>
      )}
    </Sheet>
  );
}
