import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { button } from '../support/controls.ts';
import { expect } from '../support/fixtures.ts';
import { gather } from '../support/group.ts';
import { CHECKOUT, testsIn } from '../support/hosting/project.ts';
import { startServer } from '../support/server.ts';
import { passReveal } from '../support/table.ts';

// npm builds a clone, packs it and installs that tarball. Raft's tests install one that was packed by hand.
const test = testsIn(
  (project) => project.run('npm', 'install', `git+${pathToFileURL(CHECKOUT)}`),
  'node_modules/.bin/paravent',
);

test.describe('installed from a git URL', () => {
  test('it holds no tests, benchmarks or source, and brings no React or Vite', ({ project }) => {
    const modules = join(project.folder, 'node_modules');
    const files = readdirSync(join(modules, 'paravent'), { recursive: true });
    expect(files).toContain(join('dist', 'app', 'index.html'));
    expect(files.filter((file) => /\.test\.|testing|fixtures|^bench|^e2e|^src|(?<!\.d)\.tsx?$/.test(file))).toEqual([]);
    expect(readdirSync(modules).filter((folder) => /^(react|vite|typescript)$/.test(folder))).toEqual([]);
  });

  test('`npx paravent` serves the app', async ({ project: { folder, env } }) => {
    const settings = { ...env, PARAVENT_PORT: '0', PARAVENT_HOST: '127.0.0.1' };
    const npx = spawn('npx', ['--no', 'paravent'], {
      cwd: folder,
      env: settings,
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    try {
      const { value: url } = await createInterface(npx.stdout)[Symbol.asyncIterator]().next();
      expect(await (await fetch(url)).text()).toContain('<title>Paravent</title>');
    } finally {
      process.kill(-npx.pid, 'SIGKILL');
    }
  });

  test('its app has its fonts, and bots think on the server and in the browser', async ({ server, device }) => {
    const group = await gather(server, 'borderlords', ['Ada'], { bots: ['hard'] });
    await group.act('Ada', { type: 'seen', phase: (await group.see()).phase });
    await expect.poll(async () => (await group.see()).ready, { timeout: 60_000 }).toEqual([1]);
    expect(server.log()).not.toContain('fault');

    const page = await device();
    await page.goto('./#/solo/borderlords?options={"seconds":null}');
    const started = page.waitForEvent('worker');
    await button(page, 'Start').click();
    await passReveal(button(page, 'Lock in'));
    await started;
    const faces = await page.evaluate(() => [...document.fonts].filter(({ status }) => status === 'loaded'));
    expect(faces.length).toBeGreaterThanOrEqual(2);
  });

  test('every command works', async ({ project: { folder, run }, cli }) => {
    const tried = new Set(['serve', 'help']);
    const paravent = (command, ...words) => {
      tried.add(command);
      return JSON.parse(run(cli, command, ...words, '--json'));
    };
    const match = paravent('simulate', 'borderlords', '--bots', 'easy,spread', '--games', '2', '--records', 'games');
    expect(match.games).toBe(2);
    const record = join('games', readdirSync(join(folder, 'games'))[0]);
    expect(paravent('replay', record).over).toBe(true);
    expect(paravent('review', record).decisions.length).toBeGreaterThan(5);

    const whole = JSON.parse(readFileSync(join(folder, record), 'utf8'));
    const events = whole.events.slice(
      0,
      whole.events.findIndex(({ type }) => type === 'place'),
    );
    writeFileSync(join(folder, 'begun.json'), JSON.stringify({ ...whole, events }));
    expect(paravent('suggest', 'begun.json', '--seat', '0')).toMatchObject({ by: 0, type: 'place' });

    expect(paravent('schema', 'borderlords').view.properties.mat.description).toBeTruthy();
    expect(paravent('puzzles', 'blueprints').kind).toBe('best-building');
    expect(paravent('score', 'W2S3S5 G6 . / R1 R4 .').total).toBe(25);
    expect(paravent('referee', 'C goes in B2')).toEqual({ verdict: 'slip', pieces: ['C'] });
    expect(paravent('build', 'A in the top left corner').board).toEqual({ A: 'A1' });

    for (const shard of ['1/2', '2/2'])
      paravent('lab', 'borderlords', '--games', '20', '--shard', shard, '--out', 'shards');
    paravent('merge', ...readdirSync(join(folder, 'shards')).map((file) => join('shards', file)), '--out', 'lab');
    expect(readFileSync(join(folder, 'lab/report.html'), 'utf8')).toContain('<svg');

    paravent('print', 'borrowed-blueprint', '--out', 'kit.pdf');
    expect(readFileSync(join(folder, 'kit.pdf'), 'latin1')).toMatch(/^%PDF.*Fraunces/s);

    const server = await startServer(['--data', join(folder, 'live')], cli);
    await gather(server, 'blueprints', ['Ada', 'Ben']).finally(server.close);
    expect(paravent('backup', 'tables.backup', '--data', 'live').tables).toBe(1);
    expect(paravent('restore', 'tables.backup', '--data', 'restored').tables).toBe(1);

    const listed = run(cli, '--help')
      .split('Commands:')[1]
      .match(/(?<=^ {2})\w+/gm);
    expect([...tried].sort()).toEqual(listed.sort());
  });

  test('its exports play a game on plain Node, and nothing else can be imported', ({ project: { run } }) => {
    const script = `
        import { playGame } from 'paravent';
        import { blueprints, legalMoves } from 'paravent/blueprints';
        const { states } = playGame(blueprints, { bots: ['easy', (view) => legalMoves(view)[0]] });
        const inside = await import('paravent/dist/engine/lists.js').catch(({ code }) => code);
        process.stdout.write([blueprints.result(states.at(-1)).over, inside].join(" "));`;
    expect(run('node', '--input-type=module', '--eval', script)).toBe('true ERR_PACKAGE_PATH_NOT_EXPORTED');
  });
});
