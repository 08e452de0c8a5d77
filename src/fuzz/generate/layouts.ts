// Generates legal layouts, and layouts with exactly one defect.
import {
  ALL_DIRECTIONS,
  type Board,
  DIAGONAL_DIRECTIONS,
  ORTHOGONAL_DIRECTIONS,
  type Point,
} from '../../core/board.ts';
import type { Random } from '../../core/random.ts';
import { getLayoutSampler } from '../../games/own-board/kind.ts';
import type { BoardSetup, OwnBoardSpec } from '../../games/own-board/rules.ts';
import { isLayoutDefect, validateShips } from '../layout-defects.ts';
import { convertLayoutToShips, type EngineRequest, type EngineShip, replaceShips } from '../protocol.ts';
import {
  chooseItem,
  createClearanceTest,
  drawBoolean,
  isWithinBoard,
  iterateProposals,
  moveToEdge,
  proposeLine,
  proposeLineNear,
  translatePoint,
} from './placements.ts';

/** Each move scans the whole fleet, so a large fleet has only this many ships moved. */
const MAX_MOVED_SHIP_COUNT = 10;
/** Each attempt draws another ship, since a one-cell ship cannot be bent, and a ship may have no room to move. */
const MAX_INJECTION_ATTEMPT_COUNT = 10;
const ZERO_OFFSET = { x: 0, y: 0 };

interface DefectVariant {
  /** The `kind` of the `LayoutDefect` that the variant produces. */
  readonly kind: string;
  /** For contact and overlap: the offset of the changed ship from a cell of another ship. */
  readonly offset?: Point;
  /** Otherwise, returns the cells of the changed or added ship. Default: a random line. */
  proposeCells?(random: Random, board: Board, size: number): Point[];
}

const OVERLAP: DefectVariant = { kind: 'overlap', offset: ZERO_OFFSET };
const BENT_SHIP: DefectVariant = { kind: 'bent ship', proposeCells: proposeBentShip };
const GAPPED_SHIP: DefectVariant = { kind: 'ship with a gap', proposeCells: proposeGappedShip };

/** Games cycle through this list, so that every edge and direction is covered. A repeated entry has more games. */
const DEFECT_VARIANTS: readonly DefectVariant[] = [
  ...DIAGONAL_DIRECTIONS.map((offset) => ({ kind: 'corner contact', offset })),
  ...ORTHOGONAL_DIRECTIONS.map((offset) => ({ kind: 'side contact', offset })),
  ...ORTHOGONAL_DIRECTIONS.flatMap((edge) => [createOffBoardVariant(edge, false), createOffBoardVariant(edge, true)]),
  ...[OVERLAP, OVERLAP, OVERLAP, BENT_SHIP, BENT_SHIP, GAPPED_SHIP, GAPPED_SHIP],
  { kind: 'ship of the wrong size', proposeCells: (random, board, size) => proposeLine(random, board, size + 1) },
  { kind: 'ship of the wrong size', proposeCells: (random, board, size) => proposeLine(random, board, size - 1) },
  { kind: 'missing ship' },
  { kind: 'surplus ship' },
  { kind: 'wrong ship counts' },
];
const LEGAL_CONTACT_KINDS = {
  allowed: ['corner contact', 'side contact'],
  corners: ['corner contact'],
  none: [] as string[],
};

/** Returns a legal layout in fleet order: uniformly random, along the edges, or as close together as `touching` allows. */
export function generateLegalShips(random: Random, spec: OwnBoardSpec): EngineShip[] {
  const { board, rules } = spec;
  const ships = convertLayoutToShips(spec, getLayoutSampler(spec).sample(random));
  const style = chooseItem(random, ['uniform', 'edges', 'packed'] as const);
  if (style === 'uniform') return ships;

  const minDistance = rules.touching === 'none' ? 2 : 1;
  const movedShips: EngineShip[] = [];
  const proposeCells = (size: number): Point[] => {
    const direction = chooseItem(random, ALL_DIRECTIONS);
    const isOnEdge = style === 'edges' || movedShips.length === 0;
    if (isOnEdge) return moveToEdge(board, proposeLine(random, board, size), direction);
    const offset = translatePoint(ZERO_OFFSET, direction, minDistance);
    return proposeLineNear(random, chooseItem(random, movedShips), offset, size);
  };
  for (const shipIndex of random.sampleDistinct(Math.min(ships.length, MAX_MOVED_SHIP_COUNT), ships.length)) {
    const { name, cells } = ships[shipIndex];
    const isClear = createClearanceTest(ships.toSpliced(shipIndex, 1), rules.touching);
    const lines = iterateProposals(() => proposeCells(cells.length));
    ships[shipIndex] = { name, cells: lines.find((line) => isWithinBoard(board, line) && isClear(line)) ?? cells };
    movedShips.push(ships[shipIndex]);
  }
  return ships;
}

/** Returns `request` with the `defectIndex`th defect in one layout, or undefined if the fleet or the board prevents it. */
export function injectDefect(random: Random, request: EngineRequest, defectIndex: number): EngineRequest | undefined {
  const variants = DEFECT_VARIANTS.filter(({ kind }) => !LEGAL_CONTACT_KINDS[request.rules.touching].includes(kind));
  const seat = random.nextIntBelow(request.players.length);
  for (let attemptCount = 0; attemptCount < MAX_INJECTION_ATTEMPT_COUNT; attemptCount++) {
    const ships = changeOneShip(random, request, request.players[seat].ships, variants[defectIndex % variants.length]);
    if (ships) return replaceShips(request, seat, ships);
  }
  return undefined;
}

/** Returns `ships` with the defect of the variant, or undefined if it does not fit the ship that was drawn. */
function changeOneShip(
  random: Random,
  setup: BoardSetup,
  ships: readonly EngineShip[],
  { kind, offset, proposeCells = proposeLine }: DefectVariant,
): EngineShip[] | undefined {
  const { board, fleet, rules } = setup;
  const shipIndex = chooseShipIndex(random, ships.length);
  const keptShips = kind === 'surplus ship' ? [...ships] : ships.toSpliced(shipIndex, 1);
  if ((offset || kind === 'missing ship') && keptShips.length === 0) return undefined;
  if (kind === 'missing ship') return keptShips;

  const {
    name,
    cells: { length: size },
  } = kind === 'wrong ship counts' ? chooseItem(random, ships) : ships[shipIndex];
  const neighbor = offset && keptShips[chooseShipIndex(random, keptShips.length)];
  const distantShips = keptShips.filter((ship) => ship !== neighbor);
  const getTypeIndex = (ship: EngineShip): number => fleet.findIndex((shipType) => shipType.name === ship.name);
  return iterateProposals(() =>
    neighbor ? proposeLineNear(random, neighbor, offset, size) : proposeCells(random, board, size),
  )
    .filter((cells) => cells.length > 0 && (kind === 'ship off the board' || isWithinBoard(board, cells)))
    .filter(createClearanceTest(distantShips, rules.touching))
    .map((cells) =>
      keptShips.toSpliced(shipIndex, 0, { name, cells }).sort((a, b) => getTypeIndex(a) - getTypeIndex(b)),
    )
    .find((changedShips) => {
      const validation = validateShips(setup, { name: '', ships: changedShips });
      return isLayoutDefect(validation) && validation.kind === kind;
    });
}

/** Engines often skip the first or the last ship in a loop, so those are more likely. */
function chooseShipIndex(random: Random, shipCount: number): number {
  return drawBoolean(random) ? chooseItem(random, [0, shipCount - 1]) : random.nextIntBelow(shipCount);
}

/** The ship is one step past `edge`: with one cell if it points at that edge, and otherwise with all of them. */
function createOffBoardVariant(edge: Point, isVertical: boolean): DefectVariant {
  return {
    kind: 'ship off the board',
    proposeCells: (random, board, size) =>
      moveToEdge(board, proposeLine(random, board, size, isVertical), edge).map((cell) => translatePoint(cell, edge)),
  };
}

/** Returns an L, a diagonal, or a line with one cell moved sideways. */
function proposeBentShip(random: Random, board: Board, size: number): Point[] {
  const isVertical = drawBoolean(random);
  const side = chooseItem(random, [-1, 1]);
  const sideways = isVertical ? { x: side, y: 0 } : { x: 0, y: side };
  const line = proposeLine(random, board, size, isVertical);
  const bendIndex = random.nextIntBelow(size);
  const shape = chooseItem(random, ['L', 'L', 'diagonal', 'displaced cell'] as const);
  if (shape === 'diagonal') return line.map((cell, index) => translatePoint(cell, sideways, index));
  if (shape === 'displaced cell') return line.with(bendIndex, translatePoint(line[bendIndex], sideways));
  return line.map((cell, index) =>
    index <= bendIndex ? cell : translatePoint(line[bendIndex], sideways, index - bendIndex),
  );
}

function proposeGappedShip(random: Random, board: Board, size: number): Point[] {
  return proposeLine(random, board, size + 1).toSpliced(1 + random.nextIntBelow(size), 1);
}
