import { expect, test } from 'vitest';
import { formatTiming } from '../../src/compare/report/bot-notes.ts';
import { renderMarkdownReport } from '../../src/compare/report/markdown.ts';
import { renderTextReport } from '../../src/compare/report/text.ts';
import { compare } from '../../src/index.ts';
import { createWorkspace } from '../support/workspace.ts';

const PLACEHOLDER = 'USERTEXT';
/** A CommonMark code span: a run of backticks, up to the next run of the same length. */
const CODE_SPAN_PATTERN = /(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g;
const FENCED_BLOCK_PATTERN = /^ *(`{3,})\n[\s\S]*?^ *\1$/gm;

/** Returns a comparison with `text` in each strategy name, ship name, forfeit reason, stack trace and gate error. */
async function createComparisonWithText(text) {
  const [botName, opponentName] = [`${PLACEHOLDER}1`, `${PLACEHOLDER}2`];
  const crash = () => {
    throw new Error(PLACEHOLDER);
  };
  const comparison = await compare({
    bot: { [botName]: crash, [opponentName]: 'hunt' },
    strategies: ['parity'],
    against: opponentName,
    assertBetter: [`${botName}:${opponentName}`],
    games: 3,
    seed: 1,
    folder: createWorkspace().directory,
    out: 'out',
  });
  // Substituted afterwards, because summary.json and run.json can hold text that the options would reject.
  const json = JSON.stringify(comparison).replaceAll('Carrier', PLACEHOLDER);
  return JSON.parse(json.replaceAll(PLACEHOLDER, () => JSON.stringify(text).slice(1, -1)));
}

test.for(['@octocat #12', '`@octocat', 'a`` @octocat `', '<img> [a](b) :x: @octocat', 'a\n\n@octocat', 'a\r@octocat'])(
  'Markdown has %j only inside code',
  async (text) => {
    const report = renderMarkdownReport(await createComparisonWithText(text));
    expect(report).toContain('@octocat');
    expect(report.replace(FENCED_BLOCK_PATTERN, '').replace(CODE_SPAN_PATTERN, '')).not.toMatch(/[@#<`]/);
  },
);

test('Markdown escapes a pipe in a table cell, and nowhere else', async () => {
  const report = renderMarkdownReport(await compare({ bot: ['a|b=density', 'c=random'], games: 5, seed: 1 }));
  expect(report).toContain('\n| `a\\|b` | ');
  expect(report).toContain('\n- `a|b` is better than `c`: ');
});

test('text, Markdown and timing lines replace control characters', async () => {
  const text = 'a\x1b[2J\r\x07\x9b\u2028b';
  const comparison = await createComparisonWithText(text);
  const timing = formatTiming({ strategy: text, moves: 1, mean_ms: 1, longest_ms: 1 });
  for (const output of [renderTextReport(comparison), renderMarkdownReport(comparison), timing]) {
    expect(output).toContain('a\ufffd[2J\ufffd\ufffd\ufffd\ufffdb');
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u2028]/u);
  }
});

test('Markdown nests forfeits under their bot, and keeps a stack trace in one code block', async () => {
  const throwError = () => {
    throw new Error('one\n```\n# two');
  };
  const report = renderMarkdownReport(await compare({ strategies: [throwError], games: 2, seed: 1 }));
  expect(report).toMatch(
    /\n- `throwError` forfeited 2 games:\n {2}- 2 games, first in game 1: `+crash.*\n {4}````\n( {4}.*\n)+ {4}````\n/,
  );
  expect(report).toContain('\n    ```\n    # two\n');
});
