/** For development: one table, with every seat's phone and the TV side by side. */
import '../../ui/base.css';
import { createRoot } from 'react-dom/client';
import { range } from '#base';
import { LinkButton } from '#ui';
import { api, newToken } from '#web';
import { boxes } from '../boxes.ts';
import styles from './seats.module.css';

const NAMES = ['North', 'East', 'South', 'West', 'Zenith', 'Nadir'];

/** The address keeps the table and its tokens, so that a reload comes back to the same game. */
const query = new URLSearchParams(location.search);
const game = query.get('game');

if (game !== null) {
  const tokens = range(Number(query.get('players'))).map(newToken);
  const { id } = await api<{ id: string }>('tables', { method: 'POST', token: tokens[0], body: { game, hints: true } });
  for (const [seat, token] of tokens.entries()) {
    await api(`tables/${id}/seats`, { method: 'POST', token, body: { name: NAMES[seat] } });
  }
  location.replace(`?${new URLSearchParams([['table', id], ...tokens.map((token) => ['token', token])])}`);
}

function NewTables() {
  return boxes.map(({ id, title, players: { min, max } }) => (
    <p key={id}>
      {title}
      {range(Math.min(max, NAMES.length) + 1)
        .slice(min)
        .map((players) => (
          <LinkButton key={players} href={`?game=${id}&players=${players}`}>
            {players}
          </LinkButton>
        ))}
    </p>
  ));
}

function Devices({ table, tokens }: { table: string; tokens: readonly string[] }) {
  const page = (screen: string, token: string) => `seat.html?table=${table}&token=${token}#/${screen}/${table}`;
  return (
    <main className={styles.devices}>
      {tokens.map((token, seat) => (
        <iframe key={token} title={NAMES[seat]} src={page('table', token)} width={390} height={664} />
      ))}
      <iframe title="TV" src={page('tv', newToken())} width={1180} height={664} />
    </main>
  );
}

const table = query.get('table');
createRoot(document.getElementById('app') ?? document.body).render(
  <>
    <nav className={styles.games} aria-label="A new table, by game and number of players">
      <NewTables />
    </nav>
    {table !== null && <Devices table={table} tokens={query.getAll('token')} />}
  </>,
);
