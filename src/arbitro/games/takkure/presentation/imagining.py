"""A seat's own prompt, in a match that may be changed freely and holds nobody's secrets."""

from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Prompt
from arbitro.core.rng import Rng
from arbitro.core.view import View
from arbitro.games.takkure.rules.state import TakkureState


def imagined(view: View) -> tuple[TakkureState, Prompt]:
    """It keeps a log, so that its tests list their modifiers."""
    if view.default is None:
        raise IllegalActionError("not-your-turn")
    position = view.imagine(Rng(0), log=True)
    assert isinstance(position.state, TakkureState)
    assert position.prompt is not None
    return position.state, position.prompt
