// Type-checked as a consumer's code by types.test.ts, and never executed.
import { compare, type KindName, run, type Strategy } from 'battleship-sim';
import { expectType } from './expect-type.ts';

const ownBoardBot: Strategy = ({ rules }) => ({
  observe(event) {
    if (event.type === 'shot') expectType(event.x).toBe<number>(true);
  },
  place: () => 'random',
  move: async ({ torpedoes }) => ({ x: 0, y: 0, torpedo: torpedoes > 0 && !rules.recovery }),
});
const royaleBot: Strategy<'royale'> = () => ({ move: ({ coins }) => (coins > 0 ? 'shield A1' : 'A1') });
const skirmishBot: Strategy<'skirmish'> = () => ({ move: ({ cannons }) => (cannons > 1 ? 'aim A1 A2' : 'aim A1') });
const genericBot: Strategy<KindName> = () => ({ move: () => ({ x: 0, y: 0 }) });
await compare({ strategies: ['hunt', ownBoardBot, genericBot] });
await run({ strategy: { ann: royaleBot, bob: 'random' }, bot: { mine: skirmishBot } });

// An inline function needs no annotation.
await compare({
  versus: true,
  bot: { inline: ({ board }) => ({ move: ({ player }) => ({ x: board.columns - 1, y: player.length }) }) },
});
await run({
  strategy: {
    ann: ({ you }) => ({
      observe(event) {
        if (event.type === 'result') expectType(event.winner ?? you).toBe<string>(true);
      },
      move: () => 'A1',
    }),
  },
});

await compare({
  strategies: [(start) => ({ move: () => (start.kind === 'own-board' && start.rules.torpedoes > 0 ? 'T A1' : 'A1') })],
});

// @ts-expect-error A player needs `move`.
await compare({ strategies: [() => ({})] });
// @ts-expect-error A move is a string or a point.
await run({ strategy: { ann: () => ({ move: () => 7 }) } });
