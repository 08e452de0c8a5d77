// The reference for `--explain`: replays the shots on every layout, and keeps the layouts that report the same results.
import { BoardState } from '../../src/games/own-board/board-state.ts';
import { applyShot } from '../../src/games/own-board/shot-events.ts';
import { enumerateLayouts } from '../core/brute-force-layouts.ts';

/** Returns one hypothesis for each legal layout. `isConsistent` is cleared once it reports a different result. */
function createHypotheses(setup) {
  const sizes = setup.fleet.flatMap(({ size, count }) => Array(count).fill(size));
  return Array.from(enumerateLayouts(setup.board, sizes, setup.rules.touching), (ships) => {
    const boardState = new BoardState(setup, false);
    boardState.loadLayout(ships.map(({ placement }) => placement));
    return { boardState, shipCells: ships.flatMap(({ cells }) => cells), isConsistent: true };
  });
}

/** Returns a string of all that the shooter learns from a `shot` event and the event after it. */
function formatObservation(rules, { result, ship, cells, torpedo }, nextEvent) {
  const disclosesSunkCells = torpedo || rules.revealShip || rules.touching !== 'allowed' || rules.recovery;
  const sunkCells = disclosesSunkCells ? cells : undefined;
  const recoveredCells = nextEvent?.type === 'recovered' ? nextEvent.cells : undefined;
  return [result, ship, sunkCells, recoveredCells].join('/');
}

/**
 * Returns `{ shot, cell, probabilities }` for each counted shot at `target`, where `probabilities` holds the exact hit
 * probability of each cell before that shot. `events` must not contain an undo.
 */
export function computeExactProbabilities(events, target) {
  const setupEvent = events.find(({ type }) => type === 'setup');
  // The event omits these two rules when they have their default values.
  const rules = { tellSinking: true, salvo: null, ...setupEvent.rules };
  const setup = { ...setupEvent, rules };
  const { rows, columns } = setup.board;
  let hypotheses = createHypotheses(setup);
  const results = [];

  for (const [index, event] of events.entries()) {
    // In salvo play, the results of a volley are disclosed only after its last shot.
    const areResultsDisclosed = rules.salvo === null || event.type === 'volley';
    if (areResultsDisclosed) hypotheses = hypotheses.filter(({ isConsistent }) => isConsistent);
    if (event.type !== 'shot' || event.target !== target || event.counted === false) continue;

    const shot = { ...event, cell: event.y * columns + event.x, torpedo: event.torpedo === true };
    const actualObservation = formatObservation(rules, event, events[index + 1]);
    const hitCounts = Array(rows * columns).fill(0);
    for (const hypothesis of hypotheses) {
      const { boardState, shipCells } = hypothesis;
      for (const cell of shipCells) {
        if (!boardState.isRepeatShot(cell, shot.torpedo)) hitCounts[cell]++;
      }
      const [shotEvent, nextEvent] = applyShot(setup, boardState, shot);
      hypothesis.isConsistent &&= formatObservation(rules, shotEvent, nextEvent) === actualObservation;
    }
    const probabilities = hitCounts.map((hitCount) => hitCount / hypotheses.length);
    results.push({ shot: event, cell: shot.cell, probabilities });
  }
  return results;
}
