import type { ComponentProps } from 'react';
import styles from './Button.module.css';
import { classes } from './classes.ts';
import { Icon, type IconName } from './Icon.tsx';

interface Look {
  /** `main` is the one thing to do now. */
  readonly kind?: 'main' | 'plain' | 'quiet';
  readonly icon?: IconName;
}

export function Button({ kind = 'plain', icon, className, children, ...rest }: Look & ComponentProps<'button'>) {
  return (
    <button
      type="button"
      className={classes(styles.button, styles[kind], !children && styles.square, className)}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function LinkButton({ kind = 'plain', icon, className, children, ...rest }: Look & ComponentProps<'a'>) {
  return (
    <a className={classes(styles.button, styles[kind], !children && styles.square, className)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
