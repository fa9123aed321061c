import { encode } from 'uqr';
import { range } from '#base';
import { isSlow } from '#table';
import { classes, LinkButton } from '#ui';
import { LinkWarning, useLastingAddress } from '../../lasting-link/index.ts';
import { CopyLink, chooseAddress, Panel, Row, Select, useAddresses, useReach } from '../../parts/index.ts';
import { href } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { useTable } from '../parts/index.ts';
import styles from './Invite.module.css';

const asTyped = (address: string) => address.replace(/^https?:\/\/|\/$/g, '');

/** A slow table's link must still work next week. */
function useTableAddresses(): ReturnType<typeof useAddresses> {
  const usual = useAddresses();
  const { address } = useLastingAddress();
  return isSlow(useTable().table) ? { ...usual, address } : usual;
}

/** The ways in: a QR code, an address and a code. Once the code has expired, the QR code holds the table's long link. */
export function QrAndCode({ className }: { className?: string }) {
  const { id, code, settings } = useTable().table;
  const { address, addresses } = useTableAddresses();
  const { share } = useReach();
  const isReachable = addresses.length > 0;
  const isLinkPassedOver = share?.status === 'open' && address !== share.link;
  return (
    <div className={classes(styles.ways, className)}>
      {isReachable && <QrCode text={address + (code === null ? href('table', id) : href('join', code))} />}
      {isReachable && code !== null && (
        <p>
          {settings.locked ? say('invite.locked') : say('invite.scan')}{' '}
          <strong className={classes(address === share?.link && styles.long)}>{asTyped(address)}</strong>
          <span className={styles.code} role="img" aria-label={say('invite.code', { letters: [...code].join(' ') })}>
            {range(code.length).map((place) => (
              <span key={place}>{code[place]}</span>
            ))}
          </span>
        </p>
      )}
      {share && !isLinkPassedOver && (
        <small role="status" className={styles.share}>
          {say(`invite.share.${share.status}`)}
        </small>
      )}
    </div>
  );
}

export function Invite({ className }: { className?: string }) {
  return useTable().local ? null : <InvitePanel className={className} />;
}

function InvitePanel({ className }: { className?: string }) {
  const { table, isTv } = useTable();
  const { address, addresses } = useTableAddresses();
  const { share } = useReach();
  const labelOf = (value: string) => (value === share?.link ? say('invite.publicLink') : asTyped(value));
  return (
    <Panel title={say('invite.title')} className={className}>
      {isSlow(table) && <LinkWarning purpose="slow" />}
      <QrAndCode />
      {addresses.length > 1 && table.isHost && (
        <Select
          label={say('invite.address')}
          value={address}
          choices={addresses.map((value) => ({ value, label: labelOf(value) }))}
          onChange={chooseAddress}
        />
      )}
      <Row>
        {addresses.length > 0 && <CopyLink link={() => address + href('table', table.id)} />}
        <LinkButton icon="tv" href={href(isTv ? 'table' : 'tv', table.id)}>
          {isTv ? say('invite.leaveTv') : say('invite.tv')}
        </LinkButton>
      </Row>
    </Panel>
  );
}

export function LargeQrCode({ text }: { text: string }) {
  return (
    <div className={styles.large}>
      <QrCode text={text} />
    </div>
  );
}

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      className={styles.qr}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={say('invite.qr')}
      shapeRendering="crispEdges"
    >
      <path d={squares.join('')} />
    </svg>
  );
}
