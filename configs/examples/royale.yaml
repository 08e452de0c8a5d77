# Four players on one shared board, with enough coins to try every power-up.
preset: royale
seed: 7
first: ann
rules: { ships: 3, startingCoins: 20 }
players:
  - name: ann
    ships: [B1, E4, H7]
  - name: bob
    ships: [E4, C8] # a short list: the rest are placed during preparation
  - name: cy
    ships: []
  - name: dee # no list: placed at random, from the seed
