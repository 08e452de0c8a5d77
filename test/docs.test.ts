// Runs the examples in the manual. A block marked `file=NAME` is written to that file. In a `console` block each `$`
// line is run, and must print the lines after it, where `...` matches any lines. A `js run` block is run as a module.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createManualWorkspace, readCodeBlocks, readProjectFile } from './support/manual.ts';
import { PROJECT_ROOT } from './support/workspace.ts';

const MANUAL_PAGES = readdirSync(join(PROJECT_ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const PAGES = ['README.md', ...MANUAL_PAGES];
const RELATIVE_LINK_PATTERN = /\]\((?!https?:)([^)#]*)#?([^)]*)/g;

const hasExamples = (page) => readCodeBlocks(page).some(({ info }) => info === 'console' || info === 'js run');

/** Returns a pattern that matches exactly `lines`, ignoring trailing spaces. A line `...` matches any lines. */
function createOutputPattern(lines) {
  const linePatterns = lines.map((line) => (line === '...' ? '(?:.*\\n)*?' : `${RegExp.escape(line.trimEnd())} *\\n`));
  return new RegExp(`^${linePatterns.join('')}$`);
}

function parseConsoleBlock(body) {
  const [, ...examples] = body.split(/^\$ /m);
  return examples.map((example) => {
    const [command, ...expectedLines] = example.slice(0, -1).split('\n');
    return { command, expectedLines };
  });
}

/** Returns the anchor that GitHub generates for each heading in `markdown`. */
function listAnchors(markdown) {
  const headings = Array.from(markdown.matchAll(/^#+ (.*)/gm), ([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\w -]/g, '').replaceAll(' ', '-'));
}

test.for(PAGES.filter(hasExamples))('the examples in %s run and print the documented output', async (page) => {
  const { writeFile, runShell } = createManualWorkspace();
  for (const { info, body } of readCodeBlocks(page)) {
    const [, fileName] = /\bfile=(\S+)/.exec(info) ?? [];
    if (fileName) writeFile(fileName, body);
    if (info === 'js run') {
      writeFile('example.mjs', body);
      await runShell(`"${process.execPath}" example.mjs`, { reject: true });
    } else if (info === 'console') {
      for (const { command, expectedLines } of parseConsoleBlock(body)) {
        const { stdout } = await runShell(`{ ${command}\n} 2>&1`);
        expect(stdout, command).toMatch(createOutputPattern(expectedLines));
      }
    }
  }
});

test.for([...PAGES, 'CHANGELOG.md'])('every relative link in %s resolves to a file and heading', (page) => {
  for (const [, target, anchor] of readProjectFile(page).matchAll(RELATIVE_LINK_PATTERN)) {
    // Throws if the file does not exist.
    const markdown = readProjectFile(target ? join(page, '..', target) : page);
    if (anchor) expect(listAnchors(markdown), target).toContain(anchor);
  }
});

test('the README lists every page of the manual', () => {
  const [, manualSection] = readProjectFile('README.md').split('## Manual');
  expect(MANUAL_PAGES.filter((page) => !manualSection.includes(`(${page})`))).toEqual([]);
});
