"""A table match, tapped as a phone taps it."""

from functools import cache

from arbitro.core.companion.match import TableMatch
from arbitro.games import find_companion, find_game
from arbitro.workshop.packs import load_pack


@cache
def companion(game, pack=None):
    content = find_game(game).house if pack is None else load_pack(pack).content
    return find_companion(game)(content)


class Table(TableMatch):
    def __init__(self, game, *taps, pack=None, language="en"):
        """`game` is its id, or some content."""
        kept = (
            companion(game, pack) if isinstance(game, str) else find_companion(game.game.id)(game)
        )
        super().__init__(kept, None, language)
        self.press(*taps)

    def press(self, *taps):
        for tap in taps:
            self.tap(f"k{len(self.keys)}", tap)
        return self

    def answer(self, *answers):
        for answer in answers:
            self.press(f"answer {self.question()[0]} {answer}")
        return self

    def undo(self):
        return self.press(f"undo {self.steps[-1]['key']}")

    @property
    def asked(self):
        question = self.question()
        return question and question[1]["title"]

    def screen(self, **picks):
        return self.layout(picks, ("", ""))

    def player(self, name):
        return next(player for player in self.state.players if player.id == name)


def takkure(home="yamato", away="dorikin", *taps, **options):
    return Table("takkure", f"side home {home}", f"side away {away}", "begin", *taps, **options)


def kumite(*taps, mat="ring", **options):
    return Table("kumite", "side home rocio", "side away goro", f"agree {mat}", *taps, **options)


def buttons(part):
    """Every button in a part of a screen, and each half of every counter."""
    if isinstance(part, dict):
        if "label" in part:
            yield from [{"tap": part["less"]}, {"tap": part["more"]}] if "less" in part else [part]
        else:
            yield from buttons(list(part.values()))
    elif isinstance(part, list):
        for each in part:
            yield from buttons(each)
