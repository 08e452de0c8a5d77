import { describe, expect, test } from 'vitest';
import { html, renderJsonScript } from '../../src/pages/markup.ts';
import { createWorkspace, runCli } from '../support/workspace.ts';

describe('markup', () => {
  test('escapes interpolated text, but not interpolated markup', () => {
    const parts = [html`<i>${'<&>'}</i>`, 0, false, undefined];
    expect(html`<p title="${'"'}">${parts}</p>`.source).toBe('<p title="&#34;"><i>&#60;&#38;&#62;</i>0</p>');
  });

  test('embeds JSON so that its content cannot close the script element', () => {
    const data = ['</script><!--<script>'];
    const [, json] = /^<script[^>]*>([^<]*)<\/script>$/.exec(renderJsonScript('data', JSON.stringify(data)).source);
    expect(JSON.parse(json)).toEqual(data);
  });
});

describe('replay page', () => {
  test.for([
    ['duel', { fleet: [{ name: 'Boat', size: 1 }] }, 'C3 D4'],
    ['royale', { rules: { ships: 1 }, first: 'ann' }, 'C3 D4'],
    ['skirmish', { rules: { ships: 1, drift: false, days: 1 } }, 'ann: aim A9 bob: aim J4 fire'],
  ])("a view of %s depends on neither the opponent's layout nor the seed", async ([preset, configOverrides, moves]) => {
    const renderPage = async (opponentCell, seed, viewFlag) => {
      const players = [
        { name: 'ann', ships: ['B1'] },
        { name: 'bob', ships: [opponentCell] },
      ];
      const { runCli } = createWorkspace({
        'game.yaml': JSON.stringify({ preset, seed, players, ...configOverrides }),
      });
      const { stdout, stderr } = await runCli(`--config game.yaml --format html ${viewFlag} ${moves}`);
      expect(stderr).toBe('');
      return stdout;
    };
    expect(await renderPage('H7', 1, '--view ann')).toBe(await renderPage('F8', 2, '--view ann'));
    expect(await renderPage('H7', 1, '')).not.toBe(await renderPage('F8', 1, ''));
  });

  test('contains only an error if the game exceeds the size limit', async () => {
    const { stdout, exitCode } = await runCli(
      '--preset skirmish --seed 1 --size 200x200 --rule ships=1000 --rule days=9999 --rule damage.direct=0 --format html',
    );
    expect(exitCode).toBe(2);
    expect(stdout).toContain('too long for a replay page, which holds 32 MiB');
    expect(stdout.length).toBeLessThan(20_000);
  });
});

describe('comparison report', () => {
  const renderReport = async (flags, runCommand = runCli) => {
    const { stdout, stderr, exitCode } = await runCommand(`compare --seed 1 --format html ${flags}`);
    expect(exitCode, stderr).toBe(0);
    return stdout;
  };

  test('does not grow with the number of games', async () => {
    const smallRunPage = await renderReport('--strategies random,hunt --games 1000');
    const largeRunPage = await renderReport('--strategies random,hunt --games 50000');
    expect(largeRunPage.length).toBeLessThan(smallRunPage.length * 1.05);
  });

  test.for([
    ['one game', '--strategies random,hunt --games 1'],
    ['one game pair', '--strategies random,hunt --games 1 --versus'],
    ['one strategy', '--strategies hunt --games 5'],
    ['no variance', '--strategies random,hunt --games 5 --size 1x1 --fleet 0,0,0,0,1'],
    ['no wins', '--strategies random,hunt --games 5 --rule shotLimit=1'],
    ['the largest board and cap', '--strategies hunt,parity --games 2 --size 200x200 --recovery'],
    ['royale', '--preset royale --strategies random,scout --games 5'],
  ])('is small and has no NaN, Infinity or undefined with %s', async ([, flags]) => {
    const page = await renderReport(flags);
    expect(page).not.toMatch(/NaN|Infinity|undefined/);
    expect(page.length).toBeLessThan(100_000);
  });

  test('plots six strategies per chart, and omits those that won no game', async () => {
    // The first 30 firing orders cover the board and always win. The other 7 cannot sink a ship of size 2.
    const orderFiles = Object.fromEntries(
      Array.from({ length: 37 }, (_, index) => [`order-${index}.txt`, index < 30 ? 'A1 B1 A2 B2' : 'A1']),
    );
    const flags = `--size 2x2 --fleet 0,0,0,1,0 --games 4 --strategies ${Object.keys(orderFiles)}`;
    const page = await renderReport(flags, createWorkspace(orderFiles).runCli);
    expect(page.match(/class="curves"/g)).toHaveLength(30 / 6);
  });
});
