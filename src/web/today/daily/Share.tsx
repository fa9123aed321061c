import { useRef } from 'react';
import { Button } from '#ui';
import { type Challenge, usePreferences } from '../../device/index.ts';
import { notify, Panel, Row, useAddresses } from '../../parts/index.ts';
import styles from './Challenge.module.css';
import { dareLink } from './dares.ts';
import { say } from './messages/index.ts';

interface Props {
  readonly challenge: Challenge;
  readonly score: number;
  readonly lines: readonly string[];
}

/** The text is always on show, because plain HTTP has neither a clipboard nor a share sheet. */
export function Share({ challenge, score, lines }: Props) {
  const { name } = usePreferences();
  const link = useAddresses().address + dareLink(challenge, { name, score });
  const text = [...lines, link].join('\n');
  const shown = useRef<HTMLTextAreaElement>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      notify(say('share.copied'));
    } catch {
      shown.current?.focus();
      shown.current?.select();
      notify(say('share.byHand'));
    }
  }

  return (
    <Panel title={say('share.title')}>
      <textarea
        ref={shown}
        className={styles.lines}
        readOnly
        rows={lines.length + 2}
        aria-label={say('share.text')}
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <Row>
        {'share' in navigator && (
          // A share sheet that is closed, or can't open, leaves the text where it was.
          <Button icon="send" onClick={() => navigator.share({ text }).catch(() => shown.current?.focus())}>
            {say('share.send')}
          </Button>
        )}
        <Button kind="main" onClick={copy}>
          {say('share.copy')}
        </Button>
      </Row>
    </Panel>
  );
}
