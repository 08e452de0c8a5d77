// Reduces a failing game to as few shots as possible. Removing a shot usually gives every later shot to another player,
// so most candidates keep each shot with its player, and fill the turns in between with misses.
import type { Point } from '../../core/board.ts';
import { createShot, type EngineRequest, type EngineShot } from '../protocol.ts';
import { computeExpectedOutcome, ReferenceGame } from '../reference-game.ts';

export type FailurePredicate = (candidate: EngineRequest) => Promise<boolean>;

interface AssignedShot {
  /** Undefined for any miss. */
  readonly shot?: EngineShot;
  /** Undefined for a shot after the end of the game. */
  readonly player?: string;
}

/** Returns a request with the same board and fleet as `request`, for which `stillFails` holds. */
export async function shrinkShots(request: EngineRequest, stillFails: FailurePredicate): Promise<EngineRequest> {
  if (request.shots.length === 0) return request;
  let best = request;
  const tryCandidate = async (candidate: EngineRequest | undefined): Promise<boolean> => {
    if (!candidate || candidate.shots.length > best.shots.length || !(await stillFails(candidate))) return false;
    best = candidate;
    return true;
  };

  await removeItems(assignShots(best), (shots) => tryCandidate(interleaveShots(best, shots)));
  await tryCandidate(removeFirstTurn(best));
  await removeItems(best.shots, (shots) => tryCandidate({ ...best, shots }));
  // A shot that only has to be counted becomes a miss, so that the shots that matter stand out.
  const allShots = assignShots(best);
  await removeItems(allShots, (keptShots) => {
    const shots = allShots.map((shot) => (keptShots.includes(shot) ? shot : { player: shot.player }));
    return tryCandidate(interleaveShots(best, shots));
  });
  for (const [shotIndex, shot] of best.shots.entries()) {
    if (shot.torpedo) await tryCandidate({ ...best, shots: best.shots.with(shotIndex, createShot(best.board, shot)) });
  }
  return best;
}

/** Delta debugging: removes runs of `items` while `tryItems` accepts the rest, and halves the length of the runs. */
async function removeItems<Item>(
  items: readonly Item[],
  tryItems: (items: readonly Item[]) => Promise<boolean>,
): Promise<void> {
  let keptItems = items;
  let runLength = items.length;
  while (runLength > 0) {
    const initialLength = keptItems.length;
    for (let start = 0; start < keptItems.length;) {
      const candidate = keptItems.toSpliced(start, runLength);
      if (await tryItems(candidate)) keptItems = candidate;
      else start += runLength;
    }
    if (runLength > 1) runLength = Math.ceil(Math.min(runLength, keptItems.length) / 2);
    else if (keptItems.length === initialLength) break;
  }
}

function assignShots(request: EngineRequest): AssignedShot[] {
  const playedShots = computeExpectedOutcome(request).shots;
  return request.shots.map((shot, shotIndex) => ({ shot, player: playedShots[shotIndex]?.player }));
}

/**
 * Returns `request` with `assignedShots`, each in a turn of its player. A player who has none left misses, in reading
 * order. Returns undefined if no miss is possible.
 */
function interleaveShots(request: EngineRequest, assignedShots: readonly AssignedShot[]): EngineRequest | undefined {
  const game = ReferenceGame.start(request) as ReferenceGame;
  const pendingShots = [...assignedShots];
  const shots: EngineShot[] = [];
  for (let turn = game.getTurn(); turn && pendingShots.length > 0; turn = game.getTurn()) {
    const { player, target } = turn;
    const pendingIndex = pendingShots.findIndex((pending) => pending.player === player);
    const assignedShot = pendingIndex < 0 ? undefined : pendingShots.splice(pendingIndex, 1)[0].shot;
    // A miss at the cell of a pending shot would turn that shot into a repeat.
    const isPending = ({ x, y }: Point): boolean =>
      pendingShots.some((pending) => pending.player === player && pending.shot?.x === x && pending.shot.y === y);
    const point = assignedShot ?? game.iterateMisses(target).find((miss) => !isPending(miss));
    if (!point) return undefined;
    const shot = assignedShot ?? createShot(request.board, point);
    shots.push(shot);
    game.playShot(shot);
  }
  return { ...request, shots: [...shots, ...pendingShots.flatMap(({ shot }) => shot ?? [])] };
}

/** Returns the game from its second turn on, in which each player takes over the layout and the shots of the next. */
function removeFirstTurn(request: EngineRequest): EngineRequest | undefined {
  const shotIndex = computeExpectedOutcome(request).shots.findIndex(({ player }) => player !== request.first);
  if (shotIndex < 0) return undefined;
  const players = request.players.map(({ name }, seat, all) => ({ name, ships: all[(seat + 1) % all.length].ships }));
  return { ...request, players, shots: request.shots.slice(shotIndex) };
}
