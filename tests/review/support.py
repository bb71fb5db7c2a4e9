from arbitro.bots import make_bot
from arbitro.core.chance import SeededChance
from arbitro.core.driver import Driver, Keep
from arbitro.core.record import Record
from arbitro.core.rng import Rng
from arbitro.core.rules import Setup
from arbitro.games import find_game


def play(game_id, seed, decisions, bots=("standard", "standard"), chance=None):
    """The first decisions of a match."""
    game = find_game(game_id)
    setup = Setup(game.house, tuple(game.house.sides[:2]))
    driver = Driver.start(setup, chance or SeededChance(Rng(seed)), Keep.FILM)
    players = [make_bot(game, name, seed) for name in bots]
    while driver.prompt is not None and driver.decisions < decisions:
        seat = driver.prompt.seat
        driver.apply(players[seat].choose(driver.view(seat)))
    return driver


def conceded(driver, seat=0):
    driver.concede(seat)
    return Record.of(driver)


def last_round(action, rivals_card=0, seed=1):
    """Kumite's last turn. Home is one damage behind, and his Jab would probably turn that round."""
    goros_deck = find_game("kumite").house.built.decks["goro"]
    position = {
        "mat": "dojo",
        "round": 15,
        "second_turn": True,
        "home": {"square": "d4", "facing": "north", "ap": 1, "mp": 0, "hand": ["jab"]},
        "away": {"square": "d5", "ap": 0, "dealt": 1, "hand": [goros_deck[rivals_card]]},
    }
    setup = Setup(find_game("kumite").house, ("rocio", "goro"), position=position)
    driver = Driver.start(setup, SeededChance(Rng(seed)), Keep.FILM)
    driver.apply(action)
    while driver.prompt is not None:
        driver.apply(driver.prompt.default())
    return Record.of(driver)
