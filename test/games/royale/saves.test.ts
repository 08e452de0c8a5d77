import * as fc from 'fast-check';
import { test } from 'vitest';
import { expectSaveRoundTrip } from '../../support/scripted-games.ts';
import {
  createLineArbitrary,
  createMoveArbitrary,
  createScriptArbitrary,
  enableRooms,
  gameArbitrary,
  PLAYER_NAMES,
  SMALL_CELLS,
  TWO_ROOMS_SCRIPT,
} from './support.ts';

const STRATEGIES = { bob: 'random', dee: 'scout' };
const assignStrategies = (config) => ({
  ...config,
  players: config.players.map((player) => ({ ...player, strategy: STRATEGIES[player.name] })),
});

test.for([
  { title: 'scripted players', scriptedPlayers: PLAYER_NAMES },
  { title: 'rooms', scriptedPlayers: PLAYER_NAMES, hasRooms: true },
  { title: 'strategies', scriptedPlayers: ['ann', 'cy'], hasStrategies: true },
  { title: 'strategies in rooms', scriptedPlayers: ['ann', 'cy'], hasStrategies: true, hasRooms: true },
])(
  'saving and loading at any move preserves a game with $title',
  async ({ scriptedPlayers, hasStrategies, hasRooms }) => {
    const scriptArbitrary = createScriptArbitrary(
      createLineArbitrary(scriptedPlayers, createMoveArbitrary(SMALL_CELLS)),
    );
    await fc.assert(
      fc.property(gameArbitrary, scriptArbitrary, fc.nat(), (baseConfig, script, indexSelector) => {
        let config = baseConfig;
        if (hasStrategies) config = assignStrategies(config);
        if (hasRooms) config = enableRooms(config);
        const lines = hasRooms ? [...TWO_ROOMS_SCRIPT, ...script] : script;
        return expectSaveRoundTrip(config, lines, indexSelector % (lines.length + 1));
      }),
      { numRuns: fc.readConfigureGlobal().numRuns / 4 },
    );
  },
);
