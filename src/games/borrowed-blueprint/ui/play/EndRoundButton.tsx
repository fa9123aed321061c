import { useState } from 'react';
import { Button, Question } from '#ui';
import { say } from '../messages/index.ts';

/** The way out for a director who can't make the bot understand. */
export function EndRoundButton({ onEnd }: { onEnd(): void }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setAsking(true)}>
        {say('end.action')}
      </Button>
      {isAsking && (
        <Question
          title={say('end.title')}
          warning={say('end.warning')}
          no={say('end.no')}
          yes={say('end.action')}
          onYes={onEnd}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
