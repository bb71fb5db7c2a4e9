"""Kumite's standing answers, and why a fighter was not asked."""

from arbitro.core.action import Action
from arbitro.core.flow import Prompt
from arbitro.core.questions import ANSWER_WITH_CARD, Note, Questions
from arbitro.games.kumite.rules import refusals
from arbitro.games.kumite.rules.playing import DefencePrompt, why_not_defend
from arbitro.games.kumite.rules.vocabulary import PromptKind

_WHY_NO_DEFENCE = {
    refusals.NO_AP: "cost",
    refusals.WRONG_OPPORTUNITY: "opportunity",
    refusals.OUT_OF_ZONE: "zone",
    refusals.MUST_STAND: "down",
}


def _never_discard(prompt: Prompt) -> Action | None:
    return prompt.default() if prompt.kind == PromptKind.DISCARD else None


def _why_no_defence(prompt: DefencePrompt) -> str:
    """The reason that his defence cards share, if they share one."""
    bout, fighter = prompt.bout, prompt.fighter
    cards = [bout.library.cards[card] for card in fighter.hand]
    reasons = {why_not_defend(bout, fighter, card) for card in cards if card.is_defence}
    if not reasons:
        return "none"
    return next((why for refusal, why in _WHY_NO_DEFENCE.items() if reasons == {refusal}), "other")


class KumiteQuestions(Questions):
    card_prompts = (ANSWER_WITH_CARD, PromptKind.DEFEND, PromptKind.TURN)

    def __init__(self) -> None:
        self.standing_answers = {"never-discard": _never_discard}

    def why_forced(self, prompt: Prompt) -> Note | None:
        if isinstance(prompt, DefencePrompt):
            params = {**prompt.params(), "why": _why_no_defence(prompt)}
            return Note(code="kumite-skipped-defence", rule=prompt.rule, params=params)
        if prompt.kind == PromptKind.TURN:
            return Note(code="kumite-skipped-turn", rule=prompt.rule, params=prompt.params())
        return super().why_forced(prompt)
