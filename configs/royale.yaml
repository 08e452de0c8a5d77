# All players' ships are hidden on one shared board. The last player with a ship wins.
preset: royale
kind: royale
board: { rows: 10, columns: 10, origin: 0 }
rules:
  ships: 5
  stacking: false
  prepSeconds: 60
  turnSeconds: 30
  pointsPerShip: 10
  startingCoins: 0
  sweepRadius: 2
  costs: { sweep: 5, multishot: 10, shield: 10, move: 15, vessel: 20 }
  rooms: false
  illegalMoves: abort
first: random
players: [p1, p2, p3, p4]
