import { describe, expect, test } from 'vitest';
import { createPlan } from '../../src/compare/plan/create-plan.ts';
import { compare, generate } from '../../src/index.ts';
import { createWorkspace } from '../support/workspace.ts';

const generateDocuments = (options) => [...generate({ preset: 'classic', seed: 1, count: 4, ...options })];
const createPlanFromDocuments = (documents, options) => {
  const { directory } = createWorkspace({ 'layouts.yaml': documents.join('---\n') });
  return createPlan({ layouts: 'layouts.yaml', folder: directory, seed: 1, ...options });
};
const loadLayouts = async (documents, options) => (await createPlanFromDocuments(documents, options)).layouts;
const getDiagnostics = (documents) => createPlanFromDocuments(documents).catch((error) => error.diagnostics);
const findLineNumber = (documents, text) => documents.join('---\n').split(text)[0].split('\n').length;

describe('parsing a layouts file', () => {
  test.for([{}, { preset: 'skirmish' }, { config: { fleet: [{ name: 'Côtier', size: 2, count: 2 }] } }])(
    'the fast path for generated documents matches the YAML parser, for %j',
    async (options) => {
      const documents = generateDocuments(options);
      // A different comment in each document forces a full parse.
      const commentedDocuments = documents.map((text, index) => `# ${index}\n${text}`);
      expect(await loadLayouts(documents)).toEqual(await loadLayouts(commentedDocuments));
    },
  );

  test("uses each document's own axes, and otherwise those of the game", async () => {
    const defaultAxesDocuments = generateDocuments();
    const customAxesDocuments = generateDocuments({ letters: 'rows', upward: true, origin: 0 });
    expect(customAxesDocuments).not.toEqual(defaultAxesDocuments);
    expect(await loadLayouts([...customAxesDocuments.slice(0, 2), ...defaultAxesDocuments.slice(2)])).toEqual(
      await loadLayouts(defaultAxesDocuments),
    );

    const config = { preset: 'classic', board: '3x3', fleet: [{ name: 'Tug', size: 2 }] };
    const equivalentDocuments = ['ships: [A2-A3]\n', 'ships: { Tug: A2 H }\n', 'grid: [",T,T", ",,", ",,"]\n'];
    // With letters for rows, A2 is cell 1, and the horizontal placement that starts there is encoded as 2.
    expect(await loadLayouts(equivalentDocuments, { config, letters: 'rows' })).toEqual(Array(3).fill([[2]]));
  });

  test('reports the line of an error in a later document', async () => {
    const documents = generateDocuments();
    documents[3] = documents[3].replace(/Carrier [A-J][\w-]+/, 'Carrier X1-X5');
    expect(await getDiagnostics(documents)).toMatchObject([
      { code: 'ship-out-of-bounds', line: findLineNumber(documents, 'X1') },
    ]);
  });

  test.for([
    ['fleet', { fleet: '0,1,2,3,4' }],
    ['board', { size: '8x8' }],
  ])('reports a later document whose %s differs from the first', async ([key, options]) => {
    expect(await getDiagnostics([...generateDocuments(), ...generateDocuments(options)])).toMatchObject([
      { code: 'wrong-game', message: expect.stringContaining(`document's ${key}`) },
    ]);
  });

  test('stops on an aborted signal before it reaches an invalid last document', async () => {
    const documents = Array.from(
      { length: 1500 },
      (_, index) => `# ${index}\nships: [A1-E1, A2-D2, A3-C3, A4-C4, A5-B5]\n`,
    );
    const { directory } = createWorkspace({ 'layouts.yaml': `${documents.join('---\n')}---\nnonsense: 1\n` });
    await expect(
      compare({ layouts: 'layouts.yaml', folder: directory, signal: AbortSignal.abort() }),
    ).rejects.toMatchObject({
      name: 'AbortError',
    });
  });
});

describe('comparing on fixed layouts', () => {
  test('a file from generate defines the game, and yields the same scores as its seed', async () => {
    const game = { preset: 'solo', seed: 3 };
    const { directory } = createWorkspace({ 'layouts.yaml': [...generate({ ...game, count: 25 })].join('---\n') });
    const fromFile = await compare({ layouts: 'layouts.yaml', folder: directory, seed: 3, strategies: ['hunt'] });
    expect(fromFile.summary).toEqual((await compare({ ...game, games: 25, strategies: ['hunt'] })).summary);
  });

  test('repeating or duplicating layouts does not narrow the confidence interval', async () => {
    const firstLayout = 'ships: [A1-E1, A2-D2, A3-C3, A4-C4, A5-B5]\n';
    const secondLayout = 'ships: [F10-J10, G5-J5, A7-A9, D4-D6, E1-F1]\n';
    const { directory } = createWorkspace({
      'two.yaml': [firstLayout, secondLayout].join('---\n'),
      'four.yaml': [firstLayout, secondLayout, firstLayout, secondLayout].join('---\n'),
    });
    const getUpperBound = async (layouts, games) =>
      (await compare({ layouts, games, folder: directory, seed: 1, strategies: ['density'] })).summary[0].ci95_high;
    const expected = await getUpperBound('two.yaml');
    expect(expected).toBeTypeOf('number');
    expect(await getUpperBound('two.yaml', 1000)).toBe(expected);
    expect(await getUpperBound('four.yaml')).toBe(expected);
  });

  test('rejects a layout that does not match the fleet', async () => {
    const { directory } = createWorkspace({
      'layouts.yaml': 'ships: [A1-E1, A2-D2, A3-C3, A4-C4, A5-B5]\n---\nships: [A1-E1]\n',
    });
    const error = await compare({ layouts: 'layouts.yaml', folder: directory }).catch((thrown) => thrown);
    expect(error.diagnostics[0]).toMatchObject({ code: 'fleet-mismatch', file: 'layouts.yaml', line: 3 });
  });
});
