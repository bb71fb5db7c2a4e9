"""When a card may be played (K24 to K26), and the prompt to defend with one (K27)."""

from typing import Final

from arbitro.core.abilities.modifiers import foreseen
from arbitro.core.abilities.reading import Use, holds, possible
from arbitro.core.abilities.state import Moment
from arbitro.core.abilities.tree import Node
from arbitro.core.action import Action
from arbitro.core.basics import Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Prompt
from arbitro.games.kumite.abilities.table import ANY_OPPORTUNITY, CARD_COST, FORBID
from arbitro.games.kumite.rules import actions, refusals
from arbitro.games.kumite.rules.content import Card
from arbitro.games.kumite.rules.moments import has_reached_limit, modified
from arbitro.games.kumite.rules.offers import NO_DEFENCE
from arbitro.games.kumite.rules.piles import is_first_copy
from arbitro.games.kumite.rules.refusals import Refusal
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Colour, PromptKind

OPPORTUNITIES: Final = 3


def colour_of(bout: Bout, user: Fighter, card: Card) -> Colour | None:
    """The colour that the rival is standing on (K26)."""
    rival = bout.rival(user)
    return card.colour(user.facing, rival.x - user.x, rival.y - user.y)


def fits_anywhere(bout: Bout, user: Fighter, card: Card) -> bool:
    return modified(bout, ANY_OPPORTUNITY, user.seat, card.about) > 0


def card_cost(bout: Bout, user: Fighter, card: Card) -> int:
    """In AP, with what the card says of its own cost."""
    cost = card.cost + modified(bout, CARD_COST, user.seat, card.about)
    if card.prices_itself:
        cost += foreseen(bout, user.seat, card.entry, CARD_COST, user.seat, card.about)
    return cost if cost > 0 else 0


def why_not_play(bout: Bout, user: Fighter, card: Card) -> Refusal | None:
    """In one's own turn."""
    return why_not_play_anywhere(bout, user, card) or _why_not_from_here(bout, user, card)


def may_play_now(bout: Bout, user: Fighter, card: Card) -> bool:
    """As `why_not_play`, with the cheapest questions first."""
    if card.is_defence or colour_of(bout, user, card) is None:
        return False
    return why_not_play(bout, user, card) is None


def why_not_play_anywhere(bout: Bout, user: Fighter, card: Card) -> Refusal | None:
    """The reasons that no step or turn would mend."""
    if card.is_defence:
        return refusals.ONLY_IN_DEFENCE
    if card.is_attack:
        if bout.recovered:
            return refusals.RECOVERING
        if bout.attacks == OPPORTUNITIES:
            return refusals.NO_OPPORTUNITY
        if not card.while_held and bout.is_held(user):
            return refusals.ATTACK_HELD
        if not card.fits(bout.opportunity) and not fits_anywhere(bout, user, card):
            return refusals.WRONG_OPPORTUNITY
    elif card.entry.window is not None:
        return refusals.ONLY_IN_ANSWER
    return _why_unfit(bout, user, card)


def why_not_defend(bout: Bout, user: Fighter, card: Card) -> Refusal | None:
    if not card.is_defence:
        return refusals.NOT_A_DEFENCE
    if not card.fits(bout.opportunity) and not fits_anywhere(bout, user, card):
        return refusals.WRONG_OPPORTUNITY
    return _why_unfit(bout, user, card) or _why_not_from_here(bout, user, card)


def may_answer_with(bout: Bout, user: Fighter, card: Card) -> bool:
    """All but the card's own requirement, which depends on what it answers."""
    return _why_unfit(bout, user, card) is None and colour_of(bout, user, card) is not None


def forbidden_by_mat(bout: Bout, card: Card) -> bool:
    return card.sand and not (bout.mat is not None and bout.mat.sand)


def _why_unfit(bout: Bout, user: Fighter, card: Card) -> Refusal | None:
    if forbidden_by_mat(bout, card):
        return refusals.NO_SAND
    if user.down and not card.ground:
        return refusals.MUST_STAND
    if card.both_down and not (user.down and bout.rival(user).down):
        return refusals.BOTH_MUST_BE_DOWN
    if card.ground_only and not user.down:
        return refusals.MUST_BE_DOWN
    return why_not_afford(bout, user, card)


def why_not_afford(bout: Bout, user: Fighter, card: Card) -> Refusal | None:
    if modified(bout, FORBID, user.seat, card.about):
        return refusals.CARD_FORBIDDEN
    if card_cost(bout, user, card) > user.ap:
        return refusals.NO_AP
    return refusals.COST_UNMET if card.pays and not can_pay_for(bout, user, card) else None


def can_pay_for(bout: Bout, user: Fighter, card: Card) -> bool:
    """Whether its further costs can be paid with what the card itself leaves him."""
    requirement = card.entry.requirement
    if requirement is None or not requirement.costs:
        return True
    trial = bout.copy()
    payer = trial.fighter(user.seat)
    payer.ap, payer.hand = payer.ap - card_cost(bout, user, card), payer.hand[1:]
    use = Use(trial, user.seat, requirement, Moment(user.seat))
    return all(cost.needy or possible(use, cost) for cost in requirement.costs)


def is_used_up(bout: Bout, user: Fighter, card: Card) -> bool:
    requirement = card.entry.requirement
    return card.pays and requirement is not None and has_reached_limit(bout, user.seat, requirement)


def needs_hold(bout: Bout, user: Fighter, card: Card) -> bool:
    if card.needs_rival_standing if bout.rival(user).down else card.needs_rival_down:
        return False
    return not len(card.other_needs) or first_unmet(bout, user, card, card.other_needs) is None


def first_unmet(bout: Bout, user: Fighter, card: Card, needs: list[Node]) -> Node | None:
    """Among some of the card's needs."""
    requirement = card.entry.requirement
    if requirement is not None and len(needs):
        use = Use(bout, user.seat, requirement, Moment(user.seat))
        for need in needs:
            if not holds(use, need):
                return need
    return None


def _why_not_from_here(bout: Bout, user: Fighter, card: Card) -> Refusal | None:
    if not needs_hold(bout, user, card):
        return refusals.NEED_UNMET
    if is_used_up(bout, user, card):
        return refusals.LIMIT_REACHED
    return refusals.OUT_OF_ZONE if colour_of(bout, user, card) is None else None


def card_refused(bout: Bout, user: Fighter, card: Card, why: Refusal) -> IllegalActionError:
    params: Json = {"card": card.id}
    unmet = first_unmet(bout, user, card, card.needs) if why is refusals.NEED_UNMET else None
    if why is refusals.NO_AP:
        params.update({"cost": card_cost(bout, user, card), "ap": user.ap})
    elif why is refusals.WRONG_OPPORTUNITY:
        params["opportunity"] = bout.opportunity
    elif unmet is not None:
        params["need"] = unmet.key
    return IllegalActionError(why.code, why.rule, **params)


def card_in_hand(bout: Bout, user: Fighter, action: Action) -> Card:
    card = action.text("card")
    if card not in user.hand:
        raise IllegalActionError(refusals.NOT_IN_HAND.code, refusals.NOT_IN_HAND.rule)
    return bout.library.cards[card]


class HandPrompt(Prompt):
    """A decision whose options depend on the fighter's hand."""

    __slots__ = ("bout", "fighter")

    def __init__(self, bout: Bout, fighter: Fighter, kind: PromptKind, rule: str) -> None:
        super().__init__(fighter.seat, kind, rule)
        self.bout = bout
        self.fighter = fighter

    def private(self) -> bool:
        return len(self.fighter.hand) > 0

    def accept(self, action: Action) -> Action:
        # Most answers are one of the very options that were listed, and need no second check.
        if self._options is not None:
            for option in self._options:
                if option is action:
                    return option
        return self.check(action)

    def check(self, action: Action) -> Action:
        """As `accept`, for any action from outside."""
        raise NotImplementedError


class DefencePrompt(HandPrompt):
    __slots__ = ()

    def find_options(self) -> list[Action]:
        bout, hand = self.bout, self.fighter.hand
        options = [NO_DEFENCE]
        for index in range(len(hand)):
            card = bout.library.cards[hand[index]]
            if why_not_defend(bout, self.fighter, card) is None and is_first_copy(hand, index):
                options.append(card.play)
        return options

    def params(self) -> Json:
        attack = self.bout.attack
        assert attack is not None
        return {"card": attack.card.id, "opportunity": self.bout.opportunity}

    def check(self, action: Action) -> Action:
        if action.is_a(actions.NoDefence):
            return NO_DEFENCE
        if not action.is_a(actions.Defend):
            raise IllegalActionError("action-not-on-offer", self.rule, action=action.kind)
        card = card_in_hand(self.bout, self.fighter, action)
        why = why_not_defend(self.bout, self.fighter, card)
        if why is not None:
            raise card_refused(self.bout, self.fighter, card, why)
        return card.play
