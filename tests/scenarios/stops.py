"""A lesson as its learner finds it at each stop, whether he is exact or careless."""

from arbitro.core.action import Action
from arbitro.core.errors import RefusedActionError
from arbitro.games import find_game
from arbitro.scenarios.lessons import Lesson


class Stop:
    """What the board, the odds and the log show while one text is being read."""

    def __init__(self, lesson):
        self.text = lesson.step.say.en
        self.view = lesson.driver.view(lesson.seat)
        self.board = self.view.board
        self.events = list(lesson.driver.events)
        self.wanted = lesson.wanted

    def __getitem__(self, name):
        """A player or a fighter, by the id of his profile."""
        pieces = self.board.get("players") or self.board["fighters"]
        return next(piece for piece in pieces if piece.get("profile", piece["id"]) == name)

    def preview(self, kind=None, **args):
        action = Action(kind, **args) if kind else self.wanted
        return find_game(self.view.setup.game.id).preview(self.view, action)

    def refusal(self, kind, **args):
        refusal = self.preview(kind, **args)["refusal"]
        return refusal and refusal["code"].partition("-")[2]

    def last(self, code, count=1):
        """The parameters of the latest event of this kind, or a list for the latest few."""
        found = [event.params for event in self.events if event.code.partition("-")[2] == code]
        return found[-1] if count == 1 else found[-count:]


def _shifted(value, shift):
    if isinstance(value, list) and len(value) == 2 and all(type(each) is int for each in value):
        return [value[0] + shift[0], value[1] + shift[1]]
    return [_shifted(each, shift) for each in value] if isinstance(value, list) else value


def stops(scenario, slip=(0, 0)):
    """`slip` moves each of his points by that share of what the step tolerates."""
    lesson = Lesson(scenario)
    while (step := lesson.step) is not None:
        if step.say:
            yield Stop(lesson)
        reply = wanted = lesson.wanted
        if wanted is not None and step.near:
            shift = [round(share * step.near) for share in slip]
            reply = Action(wanted.kind, **{k: _shifted(v, shift) for k, v in wanted.args.items()})
        elif step.free and slip != (0, 0) and wanted.kind in ("orders", "set_up"):
            reply = lesson.driver.prompt.default()
        try:
            lesson.reply(reply)
        except RefusedActionError:
            lesson.reply(wanted)
