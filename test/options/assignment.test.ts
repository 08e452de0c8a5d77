import { expect, test } from 'vitest';
import { parseAssignment } from '../../src/options/assignment.ts';

test.for([
  ['ann=hunt', 'first', { name: 'ann', value: 'hunt' }],
  [' ann = hunt ', 'first', { name: 'ann', value: 'hunt' }],
  ['mine=bot --depth=3', 'first', { name: 'mine', value: 'bot --depth=3' }],
  ['./depth=3.js=45', 'last', { name: './depth=3.js', value: '45' }],
  ['hunt', 'first', undefined],
  ['hunt', 'last', undefined],
  ['=hunt', 'first', undefined],
  ['ann= ', 'first', undefined],
])('"%s" split at the %s "=" is %j', ([text, separator, expected]) => {
  expect(parseAssignment(text, separator)).toEqual(expected);
});
