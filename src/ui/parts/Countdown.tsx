import { useEffect } from 'react';
import { playCue } from '../device/index.ts';
import { say } from '../messages/index.ts';
import styles from './Countdown.module.css';
import { classes } from './classes.ts';

const HURRY_SECONDS = 10;
const TICKING_SECONDS = 5;

interface Props {
  readonly seconds: number;
  readonly isRunning?: boolean;
  readonly isSilent?: boolean;
}

/** Whole seconds left, as a clock face. It scales with the text, and ticks through the last five. */
export function Countdown({ seconds, isRunning = true, isSilent = false }: Props) {
  useEffect(() => {
    if (isRunning && !isSilent && seconds > 0 && seconds <= TICKING_SECONDS) playCue('tick');
  }, [seconds, isRunning, isSilent]);
  const isHurried = isRunning && seconds <= HURRY_SECONDS;
  return (
    <span
      role="timer"
      translate="no"
      aria-label={say('secondsLeft', { seconds })}
      className={classes(styles.clock, isHurried && styles.hurried)}
    >
      {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
    </span>
  );
}
