import { useEffect, useState } from 'react';
import { Button, hasSoundStarted } from '#ui';
import { say } from '../messages/index.ts';

/** A browser plays no sound until it has been touched, and nobody touches a TV. Any tap will do; this asks for one. */
export function SoundButton() {
  const [hasStarted, setStarted] = useState(hasSoundStarted);
  useEffect(() => {
    const notice = () => setStarted(true);
    addEventListener('click', notice);
    return () => removeEventListener('click', notice);
  }, []);
  return hasStarted ? null : (
    <Button kind="quiet" icon="sound">
      {say('table.soundOn')}
    </Button>
  );
}
