import type { ReactNode } from 'react';
import { classes, Icon, type IconName } from '#ui';
import styles from './Banners.module.css';

interface Props {
  readonly text: string;
  readonly icon?: IconName;
  readonly label?: string;
  readonly isAlarm?: boolean;
  /** Keeps its height as its text changes, so that the game below stays put. */
  readonly isTall?: boolean;
  readonly children?: ReactNode;
}

export function Banner({ text, icon, label, isAlarm, isTall, children }: Props) {
  return (
    <div className={classes(styles.banner, isAlarm && styles.alarm, isTall && styles.tall)}>
      {icon && <Icon name={icon} />}
      <p role={isAlarm ? 'alert' : 'status'}>
        {label && <span className="visually-hidden">{label} </span>}
        {text}
      </p>
      {children}
    </div>
  );
}
