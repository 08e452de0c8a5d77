// Generates the shots of a game by playing it. Each game enables a random subset of the unusual shots, so that a bug
// that one of them triggers does not hide the other bugs.
import { getCellAt, getCellCount, getCellPoint, ORTHOGONAL_DIRECTIONS, type Point } from '../../core/board.ts';
import type { Random } from '../../core/random.ts';
import type { Turn } from '../../games/game.ts';
import { createShot, type EngineRequest, type EngineShip, type EngineShot, type SkipCategory } from '../protocol.ts';
import { ReferenceGame } from '../reference-game.ts';
import { chooseItem, drawBoolean, moveToEdge, proposeLine, translatePoint } from './placements.ts';

/** Bounds the size of a request, and ends a game that `recovery` keeps from finishing. */
const MAX_SHOT_COUNT = 5000;
const MAX_SHOTS_PER_CELL = 2;
const UNFINISHED_GAME_PERCENT = 10;
const EXTRA_SHOTS_PERCENT = 70;
const SWEEP_PERCENT = 25;

/**
 * A player hits with `hitPercent` of the shots, or else delays the hits so that the last ship sinks with `spareShotCount`
 * shots left before the limit. With -1, the player ends one hit short. Without a limit, the player first misses all water.
 */
type Pace = { readonly hitPercent: number } | { readonly spareShotCount: number };

const PACES: readonly Pace[] = [
  ...[100, 100, 90, 70, 50, 30].map((hitPercent) => ({ hitPercent })),
  ...[-5, -1, 0, 1].map((spareShotCount) => ({ spareShotCount })),
];

/** Returns the shots of a game with the layouts of `request`, which must be legal. */
export function generateShots(
  random: Random,
  request: EngineRequest,
  skipped: ReadonlySet<SkipCategory>,
): EngineShot[] {
  const { board, players, rules } = request;
  const game = ReferenceGame.start(request) as ReferenceGame;
  const hitOrdersByPlayer = new Map(players.map(({ name, ships }) => [name, chooseHitOrder(random, ships)]));
  // Players with the same pace finish in the same round, which tests `equalTurns` and draws.
  const paces = drawBoolean(random) ? [chooseItem(random, PACES)] : PACES;
  const pacesByPlayer = new Map(players.map(({ name }) => [name, chooseItem(random, paces)]));
  const skipsIllegalShots = skipped.has('illegal-shots');
  const skipsRepeats = skipped.has('repeats') || (skipsIllegalShots && rules.repeatShots === 'error');
  const repeatPercent = skipsRepeats ? 0 : chooseItem(random, [0, 5, 30]);
  // A sweep repeats every cell that counts as fired at once, which covers each wreck and its revealed border.
  const hasSweep = repeatPercent > 0 && drawBoolean(random, SWEEP_PERCENT);
  const sweptCountsByPlayer = new Map<string, number>();
  const offBoardPercent = skipsIllegalShots ? 0 : chooseItem(random, [0, 0, 0, 2, 10]);
  const torpedoPercent = rules.torpedoes === 0 ? 0 : chooseItem(random, [0, 2, 10, 30]);
  const firesExtraTorpedoes = !skipsIllegalShots && drawBoolean(random);

  function chooseShot(turn: Turn<'own-board'>): EngineShot {
    const repeat = hasSweep ? takeUnsweptPoint(turn.target) : chooseRepeat(turn.target);
    const unusualPoint = drawBoolean(random, offBoardPercent) ? chooseOffBoardPoint() : repeat;
    // A torpedo has special cases for unusual shots, so more of those are torpedoes.
    const torpedoChance = unusualPoint && torpedoPercent > 0 ? 50 : torpedoPercent;
    const isTorpedo = (turn.torpedoes > 0 || firesExtraTorpedoes) && drawBoolean(random, torpedoChance);
    return createShot(board, unusualPoint ?? chooseOpenPoint(turn), isTorpedo);
  }

  function chooseOffBoardPoint(): Point {
    const edge = chooseItem(random, ORTHOGONAL_DIRECTIONS);
    const [edgePoint] = moveToEdge(board, proposeLine(random, board, 1), edge);
    return translatePoint(edgePoint, edge);
  }

  /** Sometimes returns a cell that counts as fired at: the latest one, any one, or one of a ship. */
  function chooseRepeat(target: string): Point | undefined {
    if (!drawBoolean(random, repeatPercent)) return undefined;
    const { firedCells, shipCells } = game.boardsByPlayer[target];
    const allCells = [...firedCells];
    const cells = chooseItem(random, [allCells.slice(-1), allCells, [...shipCells.intersection(firedCells)]]);
    return cells.length > 0 ? getCellPoint(board, chooseItem(random, cells)) : undefined;
  }

  function takeUnsweptPoint(target: string): Point | undefined {
    const sweptCount = sweptCountsByPlayer.get(target) ?? 0;
    const [cell] = game.boardsByPlayer[target].firedCells.values().drop(sweptCount);
    if (cell === undefined) return undefined;
    sweptCountsByPlayer.set(target, sweptCount + 1);
    return getCellPoint(board, cell);
  }

  /** Returns a hit or a miss. The top left corner is the fallback for a board without an open cell. */
  function chooseOpenPoint({ player, target }: Turn<'own-board'>): Point {
    const { firedCells } = game.boardsByPlayer[target];
    const hits = (hitOrdersByPlayer.get(target) ?? []).filter((point) => !firedCells.has(getCellAt(board, point)));
    if (hits.length > 0 && shouldHit(player, hits.length)) return hits[0];
    const [miss] = game.iterateMisses(target, random.nextIntBelow(getCellCount(board)));
    return miss ?? hits[0] ?? getCellPoint(board, 0);
  }

  function shouldHit(player: string, intactCellCount: number): boolean {
    const pace = pacesByPlayer.get(player) as Pace;
    if ('hitPercent' in pace) return drawBoolean(random, pace.hitPercent);
    const shotCount = game.getResult().players.find(({ name }) => name === player)?.shots ?? 0;
    const shotLimit = Math.min(rules.shotLimit ?? MAX_SHOT_COUNT, MAX_SHOT_COUNT / players.length);
    return shotLimit - shotCount - intactCellCount <= pace.spareShotCount;
  }

  const shots: EngineShot[] = [];
  const maxShotCount = Math.min(MAX_SHOT_COUNT, MAX_SHOTS_PER_CELL * getCellCount(board) * players.length);
  let turn = game.getTurn() as Turn<'own-board'>;
  while (shots.length < maxShotCount) {
    const shot = chooseShot(turn);
    shots.push(shot);
    game.playShot(shot);
    const nextTurn = game.getTurn();
    if (!nextTurn) break;
    turn = nextTurn;
  }
  if (drawBoolean(random, UNFINISHED_GAME_PERCENT)) return shots.slice(0, 1 + random.nextIntBelow(shots.length));
  // An engine must not play the shots after the end of the game.
  if (game.getTurn() || !drawBoolean(random, EXTRA_SHOTS_PERCENT)) return shots;
  const extraPoints = [chooseOpenPoint(turn), ...game.iterateMisses(turn.target).take(1)];
  return [...shots, ...extraPoints.map((point) => createShot(board, point))];
}

/** Returns the cells of `ships` in the order in which they are hit. */
function chooseHitOrder(random: Random, ships: readonly EngineShip[]): Point[] {
  const cellsByShip = shuffleItems(random, ships).map(({ cells }) =>
    chooseItem(random, [cells, cells.toReversed(), shuffleItems(random, cells)]),
  );
  const order = chooseItem(random, ['ship by ship', 'ship by ship', 'interleaved', 'one hit short'] as const);
  if (order === 'ship by ship') return cellsByShip.flat();
  if (order === 'interleaved') return shuffleItems(random, cellsByShip.flat());
  return [...cellsByShip.flatMap((cells) => cells.slice(1)), ...cellsByShip.map(([cell]) => cell)];
}

function shuffleItems<Item>(random: Random, items: readonly Item[]): Item[] {
  return random.sampleDistinct(items.length, items.length).map((index) => items[index]);
}
