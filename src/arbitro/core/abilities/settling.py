"""A printed text that the players settle: one proposes adjustments, and the other answers."""

from typing import Any, Final

from arbitro.core.abilities import events, grammar
from arbitro.core.abilities.checking import check_proposal
from arbitro.core.abilities.effects import carry_out
from arbitro.core.abilities.prompts import DECLINE, UsePrompt, name_of
from arbitro.core.abilities.reading import Use
from arbitro.core.abilities.tree import Node, grown
from arbitro.core.abilities.wording import Wording
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import ContentError, IllegalActionError
from arbitro.core.flow import Choice, Flow, Prompt

MOST_PROPOSALS: Final = 8

_DONE: Final = Action.of(events.AbilityDone)


class ProposePrompt(Prompt):
    """There is no end to the proposals, so its only listed option is to be done."""

    def __init__(self, use: Use[Any], text: str) -> None:
        super().__init__(use.seat, "ability-settle", use.state.ledger.library.rule)
        self.use = use
        self.text = text

    def find_options(self) -> list[Action]:
        return [_DONE]

    def forced(self) -> Action | None:
        return None

    def params(self) -> Json:
        return {**UsePrompt(self.use, self.kind).params(), "text": self.text}

    def accept(self, action: Action) -> Action:
        if not action.is_a(events.AbilityPropose):
            return super().accept(action)
        try:
            effects = check_proposal(
                self.use.state.ledger.library.vocabulary, action.items("effects")
            )
        except ContentError as error:
            raise IllegalActionError(error.code, self.rule, **error.params) from error
        _named(self.use, _nodes(self.use, effects))
        return Action.of(events.AbilityPropose, effects=effects)


def settle(use: Use[Any], text: str) -> Flow[None]:
    state, library = use.state, use.state.ledger.library
    seat, key, rule = use.seat, use.ability.entry.key, library.rule
    state.emit(events.AbilityShown, rule, ability=key, text=text)
    for _ in range(MOST_PROPOSALS):
        proposal: Action = yield ProposePrompt(use, text)
        if proposal == _DONE:
            return
        effects = proposal.read(events.AbilityPropose)["effects"]
        nodes = _nodes(use, effects)
        en, es = _worded(use, effects, "en"), _worded(use, effects, "es")
        state.emit(
            events.AbilityProposed, rule, seat=seat, ability=key, effects=effects, en=en, es=es
        )
        options = [DECLINE, Action.of(events.AbilityAgree)]
        params = {"ability": key, "text": text, "rival_seat": seat, "en": en, "es": es}
        answer: Action = yield Choice(1 - seat, "ability-consent", rule, options, params)
        state.emit(events.AbilityAnswered, rule, seat=1 - seat, agreed=answer != DECLINE)
        if answer != DECLINE:
            use.picks = {**(use.picks or {}), **_named(use, nodes)}
            yield from carry_out(use, nodes)
        if state.over or use.stopped:
            return


def _nodes(use: Use[Any], effects: list[Json]) -> list[Node]:
    words = use.state.ledger.library.vocabulary.words
    return [grown(words, words[each["word"]], each, str(at)) for at, each in enumerate(effects)]


def _named(use: Use[Any], nodes: list[Node]) -> dict[str, Any]:
    """What each `named` target stands for, by its key."""
    library = use.state.ledger.library
    found = {}
    for node in [part for effect in nodes for part in effect.walk()]:
        for param, arg in zip(node.word.params, node.args, strict=True):
            if isinstance(arg, Node) and arg.word is grammar.NAMED:
                found[arg.key] = library.host.find(use.state, param.sort, arg.arg("id"))
                if found[arg.key] is None:
                    raise IllegalActionError("ability-no-such", library.rule, value=arg.arg("id"))
    return found


def _for_the_rival(use: Use[Any], effect: Json) -> Json:
    """The effect with its player's piece by name, since the rival would take "you" for himself."""
    own = {"word": grammar.NAMED.name, "id": name_of(use.state, use.piece)}
    params = use.state.ledger.library.vocabulary.words[effect["word"]].params
    you = {"word": grammar.YOU.name}
    return effect | {
        each.name: own for each in params if effect.get(each.name, each.default) == you
    }


def _worded(use: Use[Any], effects: list[Json], language: str) -> str:
    nodes = _nodes(use, [_for_the_rival(use, effect) for effect in effects])
    library = use.state.ledger.library
    wording = Wording(
        library.vocabulary, language, lambda _, name: library.host.label(use.state, name, language)
    )
    # In one sentence, an adjustment with no subject would seem to share that of the one before.
    return " ".join(wording.effects([node]) for node in nodes)
