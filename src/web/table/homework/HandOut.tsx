import { LinkWarning, useLastingAddress } from '../../lasting-link/index.ts';
import { CopyLink, Panel } from '../../parts/index.ts';
import { href } from '../../shell/index.ts';
import { LargeQrCode } from '../lobby/index.ts';
import { useTable } from '../parts/index.ts';
import styles from './Homework.module.css';
import { say } from './messages/index.ts';

/** The table's long link: its code would expire long before the homework does. */
export function HandOut() {
  const link = useLastingAddress().address + href('table', useTable().table.id);
  return (
    <Panel title={say('link.title')}>
      <LinkWarning purpose="homework" />
      <LargeQrCode text={link} />
      <p className={styles.link} translate="no">
        {link}
      </p>
      <CopyLink link={() => link} />
    </Panel>
  );
}
