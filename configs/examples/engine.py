"""A Battleship engine that implements every own-board rule of docs/rules.md, and the protocol of docs/fuzz.md.

Try it: battleship-sim fuzz --engine engine.py --preset classic
To test your own engine, keep `main` and make `play_game` call your code.
"""
import json
import sys
from collections import Counter

SIDES = [(0, -1), (-1, 0), (1, 0), (0, 1)]
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
# For each value of the rule `touching`, the offsets from a ship's cell at which no other ship may be.
CLEARANCE = {"allowed": [], "corners": SIDES, "none": SIDES + CORNERS}


class Ship:
    def __init__(self, ship):
        self.name = ship["name"]
        self.cells = {(cell["x"], cell["y"]) for cell in ship["cells"]}

    def is_straight(self):
        x, y = min(self.cells)
        offsets = range(len(self.cells))
        return self.cells in ({(x + offset, y) for offset in offsets}, {(x, y + offset) for offset in offsets})

    def get_border(self, touching):
        return {(x + dx, y + dy) for x, y in self.cells for dx, dy in CLEARANCE[touching]} - self.cells


class Player:
    def __init__(self, player, rules):
        self.name = player["name"]
        self.ships = [Ship(ship) for ship in player["ships"]]
        self.afloat = list(self.ships)
        self.fired_cells = set()  # on this player's own board
        self.damaged_ship = None  # the ship that the last counted shot at this board hit without sinking it
        self.shots_left = rules["shotLimit"] or float("inf")
        self.torpedo_count = rules["torpedoes"]


class Game:
    def __init__(self, request):
        self.board, self.fleet, self.rules = request["board"], request["fleet"], request["rules"]
        self.players = [Player(player, self.rules) for player in request["players"]]
        self.first = next(player for player in self.players if player.name == request["first"])
        self.is_over, self.winner = False, None
        self.start_turn(self.first)

    def is_on_board(self, cell):
        x, y = cell
        return 0 <= x < self.board["columns"] and 0 <= y < self.board["rows"]

    def is_legal_layout(self, ships):
        expected_counts = Counter({(kind["name"], kind["size"]): kind["count"] for kind in self.fleet})
        if Counter((ship.name, len(ship.cells)) for ship in ships) != expected_counts:
            return False
        blocked_cells = set()
        for ship in ships:
            if not ship.is_straight() or not all(map(self.is_on_board, ship.cells)) or ship.cells & blocked_cells:
                return False
            blocked_cells |= ship.cells | ship.get_border(self.rules["touching"])
        return True

    def list_next_players(self):
        """Returns the players in seat order after the shooter, ending with the shooter."""
        seat = self.players.index(self.shooter) + 1
        return self.players[seat:] + self.players[:seat]

    def get_target(self):
        opponents = self.list_next_players()[:-1] or [self.shooter]
        return next((player for player in opponents if player.afloat), opponents[0])

    def start_turn(self, shooter):
        self.shooter = shooter
        if shooter is self.first or not self.rules["equalTurns"]:
            self.volley_sizes = {player: len(player.afloat) for player in self.players}
        if self.rules["salvo"] is None:
            self.volley_shots_left = 1
            return
        size = self.volley_sizes[shooter] if self.rules["salvo"] == "ships" else self.rules["salvo"]
        open_count = self.board["rows"] * self.board["columns"] - len(self.get_target().fired_cells)
        self.volley_shots_left = min(size, open_count, shooter.shots_left)

    def end_turn(self):
        survivors = [player for player in self.players if player.afloat]
        next_players = self.list_next_players()
        if len(self.players) == 1 and not survivors:
            self.is_over, self.winner = True, self.shooter
        elif len(self.players) > 1 and len(survivors) <= 1:
            if self.rules["equalTurns"] and self.shooter is self.first and next_players[0].shots_left > 0:
                self.start_turn(next_players[0])
            else:
                self.is_over, self.winner = True, survivors[0] if survivors else None
        elif shooter := next((player for player in next_players if player.afloat and player.shots_left > 0), None):
            self.start_turn(shooter)
        else:
            self.is_over = True

    def play_shot(self, cell, is_torpedo):
        """Returns the result, and the name of the ship if the rules disclose it."""
        rules, shooter, target = self.rules, self.shooter, self.get_target()
        ship = next((ship for ship in target.afloat if cell in ship.cells), None)
        is_repeat = cell in target.fired_cells and not (is_torpedo and ship)
        lacks_torpedo = is_torpedo and shooter.torpedo_count == 0
        if not self.is_on_board(cell) or lacks_torpedo or (is_repeat and rules["repeatShots"] == "error"):
            if rules["illegalMoves"] == "abort":
                self.is_over = True
            elif rules["illegalMoves"] == "lose-turn":
                self.end_turn()
            return "illegal", None
        if is_repeat and rules["repeatShots"] == "ignore":
            return "repeat", None

        shooter.shots_left -= 1
        shooter.torpedo_count -= is_torpedo
        hit_ship = None if is_repeat else ship
        is_sunk = self.apply_shot(target, cell, hit_ship, is_torpedo)
        has_extra_shot = hit_ship and rules["turns"] == "again-on-hit" and shooter.shots_left > 0
        if not (has_extra_shot and self.get_target().afloat):
            self.volley_shots_left -= 1
            if self.volley_shots_left == 0:
                self.end_turn()

        if not hit_ship:
            return "repeat" if is_repeat else "miss", None
        if is_sunk and rules["tellSinking"]:
            return "sunk", hit_ship.name if rules["nameShip"] != "never" else None
        return "hit", hit_ship.name if rules["nameShip"] == "on-hit" else None

    def apply_shot(self, target, cell, hit_ship, is_torpedo):
        """Updates the board of `target` for a counted shot, and returns whether `hit_ship` sank."""
        target.fired_cells |= hit_ship.cells if hit_ship and is_torpedo else {cell}
        is_sunk = hit_ship is not None and hit_ship.cells <= target.fired_cells
        if is_sunk:
            target.afloat.remove(hit_ship)
            if self.rules["revealBorder"]:
                target.fired_cells |= hit_ship.get_border(self.rules["touching"])
        if self.rules["recovery"] and target.damaged_ship not in (None, hit_ship):
            target.fired_cells -= target.damaged_ship.cells
        target.damaged_ship = None if is_sunk else hit_ship
        return is_sunk


def play_game(request):
    game = Game(request)
    if not all(game.is_legal_layout(player.ships) for player in game.players):
        return {"valid": False}
    shots = []
    for shot in request["shots"]:
        if game.is_over:
            break
        player = game.shooter.name
        result, ship = game.play_shot((shot["x"], shot["y"]), shot.get("torpedo", False))
        shots.append({"result": result, "player": player, "ship": ship})
    return {"valid": True, "shots": shots, "winner": game.winner and game.winner.name}


def main():
    for line in sys.stdin:
        print(json.dumps(play_game(json.loads(line))), flush=True)


if __name__ == "__main__":
    main()
