import { expect } from 'vitest';
import { readProjectFile } from '../support/manual.ts';

export const ENGINE_SOURCE = readProjectFile('test/fuzz/engine.mjs');

/** Returns the source of the test engine with the first occurrence of `correctCode` replaced by `buggyCode`. */
export function plantBug(correctCode, buggyCode) {
  expect(ENGINE_SOURCE).toContain(correctCode);
  return ENGINE_SOURCE.replace(correctCode, buggyCode);
}

export const compileEngine = (source) => new Function(`${source.replace('export default ', '')}; return playGame;`)();

/** Returns the source of an engine that runs `statement` before it plays the shot `shot`. */
export const injectBeforeShot = (statement) =>
  plantBug('const player = shooter.name;', `const player = shooter.name; ${statement};`);

export const listKinds = ({ failures }) => failures.map(({ kind }) => kind).toSorted();
