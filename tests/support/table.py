"""A match with scripted dice, so that a rule's test reads as its worked case does."""

import pytest

from arbitro.core.action import Action
from arbitro.core.chance import Chance
from arbitro.core.content import overlaid
from arbitro.core.driver import Driver
from arbitro.core.errors import RefusedActionError
from arbitro.core.flow import Draw, Prompt, Roll
from arbitro.core.rules import Setup
from arbitro.games import find_game
from tests.support.matches import stored


class Table:
    """Nothing is rolled or drawn unless the test says so, and a die out of place fails it."""

    def __init__(self, game_id, sides, position=None, options=None, content=None):
        game = find_game(game_id)
        loaded = game.load(overlaid(game.house.data, content)) if content else game.house
        self.driver = Driver.start(Setup(loaded, sides, options or {}, position), Chance())

    @property
    def state(self):
        return self.driver.state

    @property
    def request(self):
        return self.driver.request

    def apply(self, answer):
        self.driver.apply(answer)

    def _expect(self, kind):
        request = self.request
        waiting = request and (type(request).__name__, request.kind, request.seat)
        assert isinstance(request, kind), f"no {kind.__name__}: the match waits for {waiting}"

    def act(self, kind, /, **args):
        self._expect(Prompt)
        self.apply(Action(kind, **args))
        return self

    def roll(self, *faces):
        self._expect(Roll)
        self.apply(list(faces))
        return self

    def draw(self, *cards):
        for card in cards:
            self._expect(Draw)
            self.driver.apply(card)
        return self

    def refusal(self, kind, /, **args):
        """The error that an action meets, having checked that it changed nothing."""
        self._expect(Prompt)
        before = stored(self.driver)
        with pytest.raises(RefusedActionError) as caught:
            self.driver.apply(Action(kind, **args))
        assert stored(self.driver) == before
        assert caught.value.message("en") != caught.value.message("es")
        return caught.value

    def events(self, code):
        """The parameters of each event with this code."""
        return [event.params for event in self.driver.events if event.code == code]
