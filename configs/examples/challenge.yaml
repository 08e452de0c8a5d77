# Sink the hidden fleet within 65 shots. Remove "ships" for a random one.
preset: challenge
players:
  - name: player
    ships: [C2-C5, F1-H1, F8-H8, A0-B0, J3-J4, A8-B8, E4, G5, D9, J9]
