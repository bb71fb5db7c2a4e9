"""What the table is asked in Takkure, and what stands in for the places that are not tracked."""

from collections.abc import Callable

from arbitro.core.companion.blind import Sight, consulting
from arbitro.core.companion.run import Question, Run, one_of
from arbitro.core.companion.screen import capital
from arbitro.core.flow import Input, Request
from arbitro.games.takkure.rules.dice.requests import InjuryRoll, TestRoll
from arbitro.games.takkure.rules.injury.tables import GENERAL, SERIOUS
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import NONE, in_play
from arbitro.games.takkure.storage.state import to_json


class TakkureRun(Run[TakkureState]):
    def player(self, name: str) -> Player:
        return one_of({player.id: player for player in self.state.players}, name)

    def answer(self, request: Request) -> Input:
        if request.kind == "scatter":
            return [1]
        if isinstance(request, InjuryRoll):
            injuries = SERIOUS if request.kind == "serious_injury" else GENERAL
            names = self.say.names["injury"]
            # An injury's name is followed by its effect, in brackets.
            hints = {
                str(face): capital(names[injury].partition(" (")[0])
                for face, injury in enumerate(injuries, 1)
            }
            return self.dice(request, self.wording(request), hints)
        if isinstance(request, TestRoll):
            test = request.test
            text = self.say(
                "takkure-table-test", player=test.player.id, test=test.kind, target=test.target()
            )
            return self.dice(request, text)
        return super().answer(request)

    def whichever(
        self, text: str, options: dict[str, str], act: Callable[["TakkureRun", str], None]
    ) -> None:
        """Act on one of the options. The table is asked which only if that changes anything."""
        outcomes = [self._outcome(act, option) for option in options]
        alike = all(outcome == outcomes[0] for outcome in outcomes)
        act(self, next(iter(options)) if alike else self.ask(Question(text, options)))

    def _outcome(self, act: Callable[["TakkureRun", str], None], option: str) -> object:
        trial = TakkureRun(self.game_id, self.state.copy(), dict(self.notes), [], self.say)
        asked = ""
        with consulting(Sight(self.notes["switches"], trial)):
            try:
                act(trial, option)
            except Question as question:
                asked = question.text
        return asked, to_json(trial.state)


def line_up(state: TakkureState) -> None:
    """Stand everybody apart, as a stored state must have them, and forget the cards spent."""
    pitch = state.pitch
    for player in state.players:
        across = pitch.width * (1 + 2 * player.profile.slot) // 8
        player.at = (pitch.depth(player.seat, pitch.length // 4), across)
    state.ball = (pitch.length // 2, pitch.width // 2)
    if state.active != NONE and in_play(state.phase):
        state.declared = [state.players[state.active].at]
    for team in state.teams:
        team.discards = []
