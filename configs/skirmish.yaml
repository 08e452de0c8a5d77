# Two drifting fleets shell each other for 25 days. The team with more ships left wins.
preset: skirmish
kind: skirmish
board: { rows: 10, columns: 10, origin: 0 }
rules:
  ships: 5
  days: 25
  drift: true
  percent: relative
  damage: { direct: 40, side: 25, corner: 10 }
  illegalMoves: abort
players: [green, blue]
