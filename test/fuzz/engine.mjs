// An engine module for the presets classic, duel, solo and challenge, written from docs/rules.md. Tests plant bugs in it
// by replacing parts of its source.
const getKey = ({ x, y }) => `${x},${y}`;
const isOnBoard = ({ x, y }, board) => x >= 0 && x < board.columns && y >= 0 && y < board.rows;

function isLine(cells) {
  const [start] = cells;
  const isHorizontal = cells.every(({ x, y }, index) => x === start.x + index && y === start.y);
  const isVertical = cells.every(({ x, y }, index) => x === start.x && y === start.y + index);
  return isHorizontal || isVertical;
}

/** Returns the keys of `cells` and of the cells around them that `touching` keeps empty. */
function listReservedKeys(cells, touching) {
  const maxDistance = { allowed: 0, corners: 1, none: 2 }[touching];
  const offsets = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
  const reservedOffsets = offsets.filter(([dx, dy]) => Math.abs(dx) + Math.abs(dy) <= maxDistance);
  return cells.flatMap(({ x, y }) => reservedOffsets.map(([dx, dy]) => getKey({ x: x + dx, y: y + dy })));
}

function isLegalLayout(ships, { board, fleet, rules }) {
  const expectedTypes = fleet.flatMap(({ name, size, count }) => Array(count).fill(`${name}/${size}`));
  if (ships.map(({ name, cells }) => `${name}/${cells.length}`).join() !== expectedTypes.join()) return false;
  const reservedKeys = new Set();
  for (const { cells } of ships) {
    if (!isLine(cells) || !cells.every((cell) => isOnBoard(cell, board))) return false;
    if (cells.some((cell) => reservedKeys.has(getKey(cell)))) return false;
    for (const key of listReservedKeys(cells, rules.touching)) reservedKeys.add(key);
  }
  return true;
}

export default function playGame(request) {
  const { board, rules, players } = request;
  if (!players.every(({ ships }) => isLegalLayout(ships, request))) return { valid: false };
  const seats = players.map((player) => ({ ...player, firedKeys: new Set(), shotCount: 0 }));
  let shooter = seats.find(({ name }) => name === request.first);
  let winner = null;
  const shots = [];
  for (const shot of request.shots) {
    if (winner || shooter.shotCount === rules.shotLimit) break;
    const player = shooter.name;
    if (!isOnBoard(shot, board)) {
      shots.push({ result: 'illegal', player });
      break;
    }
    const target = seats.find((seat) => seat !== shooter) ?? shooter;
    const isSunk = ({ cells }) => cells.every((cell) => target.firedKeys.has(getKey(cell)));
    const isRepeat = target.firedKeys.has(getKey(shot));
    const ship = target.ships.find(({ cells }) => cells.some(({ x, y }) => x === shot.x && y === shot.y));
    target.firedKeys.add(getKey(shot));
    let result = isRepeat ? 'repeat' : 'miss';
    if (ship && !isRepeat) result = isSunk(ship) ? 'sunk' : 'hit';
    const isShipNamed = result === 'sunk' || (result === 'hit' && rules.nameShip === 'on-hit');
    shots.push({ result, player, ship: isShipNamed ? ship.name : null });
    if (isRepeat && rules.repeatShots === 'ignore') continue;

    shooter.shotCount++;
    if (result === 'sunk' && rules.revealBorder) {
      for (const key of listReservedKeys(ship.cells, rules.touching)) target.firedKeys.add(key);
    }
    if (result === 'sunk' && target.ships.every(isSunk)) winner = player;
    if (rules.turns === 'alternate' || !['hit', 'sunk'].includes(result)) shooter = target;
  }
  return { valid: true, shots, winner };
}
