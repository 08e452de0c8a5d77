# Two games at once. Everyone starts in the Lobby.
preset: royale
seed: 7
first: ann
rules: { rooms: true, ships: 1 }
players:
  - { name: ann, ships: [A0] }
  - { name: bob, ships: [B1] }
  - { name: cy, ships: [C2] }
  - { name: dee, ships: [D3] }
