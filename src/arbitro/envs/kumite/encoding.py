"""A bout's features, and the index of each action."""

from typing import Final

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.rules import Content
from arbitro.core.view import View
from arbitro.envs.encoding import Encoding, Step, Steps
from arbitro.envs.features import Choices, Features
from arbitro.envs.kumite.table import DIRECTIONS, every_action
from arbitro.games.kumite.rules.dice import pool_of
from arbitro.games.kumite.rules.rolls import colour_now
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import ATTRIBUTES

# Written out, not taken from the engine: a trained agent depends on their order.
_PROMPTS: Final = Choices((
    "mat", "deck", "mulligan", "face", "discard", "turn", "defend", "give-way", "give-up",
    "ability-may", "ability-which", "ability-target", "ability-answer", "ability-settle",
    "ability-consent",
))  # fmt: skip
_MARKS: Final = Choices((
    "on-fire", "stunned", "disoriented", "on-guard", "struggling", "fenced", "rebounding",
    "countering", "slowed", "winded", "numbed", "focused", "alert", "braced", "rallied", "at-home",
))  # fmt: skip
_DIRECTIONS: Final = Choices(DIRECTIONS)
_COLOURS: Final = Choices(("green", "yellow", "red"))
_HITS: Final = ("hit1", "hit2", "hit3")


def _key(action: Action) -> str:
    key = action.kind
    for name in sorted(action.args):
        key += " " + str(action.args[name])
    return key


class KumiteEncoding(Encoding):
    def __init__(self, content: Content) -> None:
        super().__init__(every_action(content))
        self._indexes = {_key(action): index for index, action in enumerate(self.table)}
        self._cards = Choices(sorted(content.data["cards"]))
        self._mats = Choices(sorted(content.data["mats"]))
        self._fighters = Choices(sorted(content.data["fighters"]))

    def steps(self, view: View, prompt: Prompt) -> Steps:
        legal = [self._indexes[_key(action)] for action in view.actions]
        index = yield Step("action", legal)
        return view.actions[legal.index(index)]

    def closest(self, step: Step, wanted: Action) -> int:
        index = self._indexes.get(_key(wanted), -1)
        return index if index in step.legal else step.legal[0]

    def observe(self, view: View, features: Features) -> None:
        bout = view.state
        assert isinstance(bout, Bout)
        me = bout.fighter(view.seat)
        rival, attack = bout.rival(me), bout.attack
        features.one_of("prompt", view.prompt, _PROMPTS)
        features.one_of("mat", bout.mat.id if bout.mat else "", self._mats)
        features.number("size", bout.rules.mat_size)
        features.number("round", bout.round)
        features.number("rounds", bout.rules.rounds)
        features.number("attacks", bout.attacks)
        for before, name in enumerate(_HITS):
            features.flag(name, before + 1 in bout.hits)
        features.counts("hand", me.hand, self._cards)
        features.one_of("attack", attack.card.id if attack else "", self._cards)
        zone = colour_now(bout, bout.active, attack) if attack else ""
        features.one_of("attack.zone", zone, _COLOURS)
        features.number("rival.east", rival.x - me.x)
        features.number("rival.south", rival.y - me.y)
        features.flag("me.to_act", view.to_act == view.seat)
        features.about("me.")
        self._observe_fighter(bout, me, features)
        features.about("rival.")
        self._observe_fighter(bout, rival, features)

    def _observe_fighter(self, bout: Bout, fighter: Fighter, features: Features) -> None:
        features.flag("active", bout.active == fighter.seat)
        features.flag("first", bout.first == fighter.seat)
        features.flag("holder", bout.holder == fighter.seat)
        features.one_of("id", fighter.profile.id, self._fighters)
        features.number("x", fighter.x)
        features.number("y", fighter.y)
        features.one_of("facing", fighter.facing, _DIRECTIONS)
        features.flag("down", fighter.down)
        features.flag("blinded", fighter.blind_until > 0)
        features.number("stamina", fighter.stamina)
        features.number("max_stamina", fighter.profile.stamina)
        features.number("dealt", fighter.dealt)
        features.number("ap", fighter.ap)
        features.number("mp", fighter.mp)
        features.number("tokens", fighter.tokens)
        features.number("hand_size", len(fighter.hand))
        for attribute in ATTRIBUTES:
            features.number(attribute, pool_of(bout, fighter, attribute).size())
        features.counts("now", list(fighter.marks), _MARKS)
        features.counts("next", list(fighter.next_marks), _MARKS)
        features.counts("discards", fighter.discards, self._cards)
        features.counts("deck", fighter.deck_list, self._cards)
