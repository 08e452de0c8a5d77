// A naive implementation of the rules that shares no code with the engine. Undo restores a snapshot of the whole state.

/** For each value of the `touching` rule, the Manhattan distance within which a neighboring cell must be empty. */
const BORDER_DISTANCES = { allowed: 0, corners: 1, none: 2 };

function listBorderCells(cell, touching) {
  const x = cell.charCodeAt(0);
  const y = Number(cell.slice(1));
  const offsets = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));
  return offsets
    .filter(([dx, dy]) => Math.abs(dx) + Math.abs(dy) <= BORDER_DISTANCES[touching])
    .map(([dx, dy]) => `${String.fromCharCode(x + dx)}${y + dy}`);
}

/**
 * Returns the result of each move as a string, and the result of the game. `fleets` holds each player's ships as
 * `{ name, cells }`, and `moves` holds values of `movesArbitrary`.
 */
export function playReferenceModel({ board, rules, players: names }, fleets, moves, firstSeat = 0) {
  let state = {
    currentSeat: firstSeat,
    status: 'unfinished',
    winner: null,
    volleyShotsLeft: 0,
    afloatCountsAtRoundStart: [],
    players: fleets.map(() => ({
      /** The cells of this player's own board that count as fired at. */
      firedCells: new Set(),
      /** The index of the ship that the last shot at this board hit without sinking it, or -1. */
      damagedShipIndex: -1,
      shots: 0,
      hits: 0,
      torpedoes: rules.torpedoes,
    })),
  };
  const snapshots = [];
  const seats = [...names.keys()];
  const isSolo = names.length === 1;
  const listShipsAfloat = (seat) =>
    fleets[seat].filter(({ cells }) => cells.some((cell) => !state.players[seat].firedCells.has(cell)));
  const isAlive = (seat) => listShipsAfloat(seat).length > 0;
  const listSeatsAfter = (seat) => seats.map((offset) => (seat + 1 + offset) % names.length);
  const countShotsLeft = (seat) => (rules.shotLimit ?? Number.POSITIVE_INFINITY) - state.players[seat].shots;

  function beginTurn(seat, { startsRound }) {
    state.currentSeat = seat;
    if (startsRound || !rules.equalTurns) {
      state.afloatCountsAtRoundStart = seats.map((otherSeat) => listShipsAfloat(otherSeat).length);
    }
    const [targetSeat] = listSeatsAfter(seat);
    const unfiredCount = board.rows * board.columns - state.players[targetSeat].firedCells.size;
    const volleySize = rules.salvo === 'ships' ? state.afloatCountsAtRoundStart[seat] : (rules.salvo ?? 0);
    state.volleyShotsLeft = Math.min(volleySize, unfiredCount, countShotsLeft(seat));
  }

  function endGame(status, winner = null) {
    Object.assign(state, { status, winner });
  }

  function endTurn() {
    const laterSeats = listSeatsAfter(state.currentSeat);
    const survivors = seats.filter(isAlive);
    const nextSeat = laterSeats.find((seat) => isAlive(seat) && countShotsLeft(seat) > 0);
    const isReplyDue = rules.equalTurns && state.currentSeat === firstSeat && countShotsLeft(laterSeats[0]) > 0;
    if (isReplyDue) beginTurn(laterSeats[0], { startsRound: false });
    else if (isSolo && survivors.length === 0) endGame('won', names[0]);
    else if (survivors.length === 0) endGame('draw');
    else if (!isSolo && survivors.length === 1) endGame('won', names[survivors[0]]);
    else if (nextSeat === undefined) endGame(isSolo ? 'lost' : 'draw');
    else beginTurn(nextSeat, { startsRound: true });
  }

  function rejectMove() {
    if (rules.illegalMoves !== 'lose-turn') return 'illegal';
    endTurn();
    return 'turn lost';
  }

  function isValidTarget(seat) {
    if (isSolo) return true;
    return seat !== state.currentSeat && (names.length === 2 || isAlive(seat));
  }

  /** Marks the shot on the board of `targetSeat`, and applies `revealBorder` and `recovery`. Returns whether it sinks. */
  function markShot({ targetSeat, cell, hitShip, torpedo }) {
    const target = state.players[targetSeat];
    const markedCells = hitShip && torpedo ? hitShip.cells : [cell];
    for (const markedCell of markedCells) target.firedCells.add(markedCell);

    const isSunk = hitShip !== undefined && !listShipsAfloat(targetSeat).includes(hitShip);
    if (isSunk && rules.revealBorder) {
      const borderCells = hitShip.cells.flatMap((shipCell) => listBorderCells(shipCell, rules.touching));
      for (const borderCell of borderCells) target.firedCells.add(borderCell);
    }

    const damagedShip = fleets[targetSeat][target.damagedShipIndex];
    if (rules.recovery && damagedShip && damagedShip !== hitShip) {
      for (const shipCell of damagedShip.cells) target.firedCells.delete(shipCell);
    }
    target.damagedShipIndex = isSunk ? -1 : fleets[targetSeat].indexOf(hitShip);
    return isSunk;
  }

  function continuesTurn(hitShip) {
    if (rules.salvo) return state.volleyShotsLeft !== 0;
    const hasTarget = seats.some((seat) => (isSolo || seat !== state.currentSeat) && isAlive(seat));
    return hitShip && rules.turns === 'again-on-hit' && countShotsLeft(state.currentSeat) > 0 && hasTarget;
  }

  function describeShot(hitShip, isSunk) {
    if (!hitShip) return 'miss';
    const result = isSunk && rules.tellSinking ? 'sunk' : 'hit';
    const isNamed = rules.nameShip === 'on-hit' || (rules.nameShip === 'on-sinking' && result === 'sunk');
    return isNamed ? `${result} ${hitShip.name}` : result;
  }

  function playShot({ x, y, torpedo, target: namedTarget, by: namedShooter }) {
    const seat = state.currentSeat;
    const shooter = state.players[seat];
    if (namedShooter < names.length && namedShooter !== seat) return 'illegal';
    const targetSeat = namedTarget < names.length ? namedTarget : listSeatsAfter(seat).find(isValidTarget);
    if (!isValidTarget(targetSeat)) return rejectMove();
    if (x >= board.columns || y >= board.rows || (torpedo && shooter.torpedoes === 0)) return rejectMove();

    const cell = `${'ABCDE'[x]}${y}`;
    const ship = listShipsAfloat(targetSeat).find(({ cells }) => cells.includes(cell));
    const isRepeat = state.players[targetSeat].firedCells.has(cell) && !(torpedo && ship);
    if (isRepeat && rules.repeatShots === 'error') return rejectMove();
    if (isRepeat && rules.repeatShots === 'ignore') return `${names[seat]} repeat`;

    snapshots.push(structuredClone(state));
    const hitShip = isRepeat ? undefined : ship;
    const isSunk = markShot({ targetSeat, cell, hitShip, torpedo });
    shooter.shots++;
    if (hitShip) shooter.hits++;
    if (torpedo) shooter.torpedoes--;
    if (rules.salvo) state.volleyShotsLeft--;
    if (!continuesTurn(hitShip)) endTurn();
    return `${names[seat]} ${isRepeat ? 'repeat' : describeShot(hitShip, isSunk)}`;
  }

  function undoShot() {
    if (snapshots.length === 0) return rejectMove();
    state = snapshots.pop();
    return 'undo';
  }

  beginTurn(firstSeat, { startsRound: true });
  const moveResults = [];
  for (const move of moves) {
    if (state.status !== 'unfinished') break;
    moveResults.push(move === 'undo' ? undoShot() : playShot(move));
  }
  const players = state.players.map(({ shots, hits }, seat) => ({
    name: names[seat],
    shots,
    hits,
    afloat: listShipsAfloat(seat).length,
  }));
  return { moveResults, result: { status: state.status, winner: state.winner, players } };
}
