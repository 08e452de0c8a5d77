# The board game: five ships each, which may touch, and one shot a turn.
preset: classic
players:
  - name: ann
    ships: [Carrier B2-F2, Battleship H4-H7, Cruiser A6-C6, Submarine D8-D10, Destroyer I10-J10]
  - name: bob
    ships: [Carrier J1-J5, Battleship C4-F4, Cruiser B7-B9, Submarine E7-G7, Destroyer E8-F8]
