# The game that royale-payloads.ndjson plays. Both players place their own ships.
preset: royale
first: ann
rules: { ships: 1 }
players:
  - { name: ann, ships: [] }
  - { name: bob, ships: [] }
