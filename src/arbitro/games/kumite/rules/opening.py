"""Before the first round: the mat, the decks, the opening hands and the facings (K5 to K8)."""

from typing import Final

from arbitro.core.abilities.state import Ledger
from arbitro.core.action import Action
from arbitro.core.basics import AWAY, HOME, NOBODY, Json
from arbitro.core.errors import IllegalActionError
from arbitro.core.flow import Choice, Flow
from arbitro.games.kumite.rules import actions, events
from arbitro.games.kumite.rules.content import Library, Mat, Profile
from arbitro.games.kumite.rules.dice import PlainRoll, roll_off
from arbitro.games.kumite.rules.moments import equip
from arbitro.games.kumite.rules.offers import KEEP, MULLIGAN
from arbitro.games.kumite.rules.piles import HAND_SIZE, MOST_EXCHANGED, is_first_copy, lay_down
from arbitro.games.kumite.rules.playing import HandPrompt, card_in_hand
from arbitro.games.kumite.rules.pushes import ask_facing, face, facing_rival
from arbitro.games.kumite.rules.rounds import begin_round
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import Mark, Phase, PromptKind

HOME_ADVANTAGE_FROM: Final = 5


def new_bout(library: Library, home: Profile, away: Profile) -> Bout:
    """Each fighter has brought his ready decks, and holds the first until he chooses."""
    first, second = _new_fighter(library, HOME, home), _new_fighter(library, AWAY, away)
    bout = Bout(library, first, second, Ledger.empty(library.abilities))
    equip(bout)
    bout.home.facing = facing_rival(bout, bout.home)
    bout.away.facing = facing_rival(bout, bout.away)
    return bout


def _new_fighter(library: Library, seat: int, profile: Profile) -> Fighter:
    cards = library.decks[profile.decks[0]]
    fighter = Fighter(seat, profile, profile.decks, cards, cards, [], [])
    fighter.x, fighter.y = library.rules.starts[seat]
    return fighter


def take_deck(bout: Bout, fighter: Fighter, cards: list[str]) -> None:
    if bout.without_settled:
        cards = [name for name in cards if not bout.library.cards[name].entry.settled]
    fighter.deck = fighter.deck_list = cards
    equip(bout)


def settle_mat(bout: Bout) -> Flow[None]:
    """The agreed mat or a rolled one (K5), and whose dojo it may be (K6)."""
    mat = bout.mat
    if mat is None:
        mat = yield from _roll_for_mat(bout)
        bout.mat = mat
    bout.phase = Phase.DECKS
    bout.emit(events.MatSettled, "K5", mat=mat.id)
    if mat.home_advantage:
        seat, die = yield from roll_off(bout, "K6", "dojo")
        if die >= HOME_ADVANTAGE_FROM:
            bout.fighter(seat).mark(Mark.AT_HOME)
            bout.emit(events.AtHome, "K6", seat=seat)
        else:
            bout.emit(events.NobodyAtHome, "K6")


def _roll_for_mat(bout: Bout) -> Flow[Mat]:
    mats = bout.library.mats
    faces: list[int] = yield PlainRoll(NOBODY, "mat", "K5", 2, {})
    total = faces[0] + faces[1]
    bout.emit(events.RolledForMat, "K5", seat=NOBODY, sides=6, dice=list(faces), total=total)
    for mat in mats.values():
        if total in mat.rolls:
            return mat
    bout.emit(events.FreeChoice, "K5")
    seat, _ = yield from roll_off(bout, "K5", "mat")
    options = [Action.of(actions.ChooseMat, mat=mat_id) for mat_id in sorted(mats)]
    action: Action = yield Choice(seat, PromptKind.MAT, "K5", options)
    return mats[action.read(actions.ChooseMat)["mat"]]


def decks_on_offer(library: Library, brought: list[str], mat: Mat) -> list[str]:
    """Those with no card that the mat forbids, or all of them if each has one (K5)."""
    fit = [deck for deck in brought if mat.sand or deck not in library.decks_with_sand]
    return fit or brought


def choose_deck(bout: Bout) -> Flow[None]:
    """Home chooses and then away (K5), and each is dealt six cards (K7)."""
    fighter, mat = bout.fighter(bout.active), bout.mat
    assert mat is not None
    has_several = len(fighter.decks) > 1
    if has_several:
        offered = decks_on_offer(bout.library, fighter.decks, mat)
        options = [Action.of(actions.ChooseDeck, deck=deck) for deck in offered]
        action: Action = yield Choice(fighter.seat, PromptKind.DECK, "K5", options, {"mat": mat.id})
        chosen = action.read(actions.ChooseDeck)["deck"]
        fighter.decks = [chosen]
        take_deck(bout, fighter, bout.library.decks[chosen])
    if fighter.seat == AWAY:
        bout.home.to_draw = bout.away.to_draw = HAND_SIZE
    _pass_on(bout, Phase.MULLIGAN)
    if has_several:
        bout.emit(events.DeckChosen, "K5", seat=fighter.seat, deck=fighter.decks[0])


def _pass_on(bout: Bout, next_phase: Phase) -> None:
    """From home's choice to away's, and from away's to the next phase."""
    if bout.active == AWAY:
        bout.phase = next_phase
    bout.active = 1 - bout.active


class MulliganPrompt(HandPrompt):
    __slots__ = ()

    def find_options(self) -> list[Action]:
        if self.bout.rules.exchange_whole_hand:
            return [KEEP, MULLIGAN]
        hand, cards = self.fighter.hand, self.bout.library.cards
        options = [KEEP]
        for index in range(len(hand)):
            if is_first_copy(hand, index):
                options.append(cards[hand[index]].exchange)
        return options

    def params(self) -> Json:
        given_up = self.bout.discarded
        whole = self.bout.rules.exchange_whole_hand
        return {"whole": whole, "exchanged": given_up, "left": MOST_EXCHANGED - given_up}

    def check(self, action: Action) -> Action:
        if action.is_a(actions.Keep):
            return KEEP
        if self.bout.rules.exchange_whole_hand:
            if action.is_a(actions.Mulligan):
                return MULLIGAN
        elif action.is_a(actions.Exchange):
            return card_in_hand(self.bout, self.fighter, action).exchange
        raise IllegalActionError("action-not-on-offer", self.rule, action=action.kind)


def offer_mulligan(bout: Bout) -> Flow[None]:
    """Up to five cards are given up one at a time, and then replaced together (K7)."""
    fighter = bout.fighter(bout.active)
    if fighter.mulligans >= bout.rules.mulligans:
        _pass_on(bout, Phase.FACING)
        return
    action: Action = yield MulliganPrompt(bout, fighter, PromptKind.MULLIGAN, "K7")
    if action.is_a(actions.Mulligan):
        shown = fighter.hand
        fighter.hand, fighter.discards = [], fighter.discards + shown
        bout.reveal()
        _replace(bout, fighter, MOST_EXCHANGED)
        bout.emit(events.HandExchanged, "K7", seat=fighter.seat, shown_card=list(shown))
    elif action.is_a(actions.Exchange):
        card = action.read(actions.Exchange)["card"]
        lay_down(bout, fighter, card)
        bout.discarded += 1
        if bout.discarded == MOST_EXCHANGED:
            _replace(bout, fighter, MOST_EXCHANGED)
        bout.emit(events.Discarded, "K7", seat=fighter.seat, card=card)
    else:
        if bout.discarded:
            _replace(bout, fighter, bout.discarded)
        else:
            _pass_on(bout, Phase.FACING)
        bout.emit(events.Kept, "K7", seat=fighter.seat, count=len(fighter.hand))


def _replace(bout: Bout, fighter: Fighter, cards: int) -> None:
    fighter.mulligans += 1
    fighter.to_draw = cards
    bout.discarded = 0
    if fighter.mulligans >= bout.rules.mulligans:
        _pass_on(bout, Phase.FACING)


def take_places(bout: Bout) -> Flow[None]:
    fighter = bout.fighter(bout.active)
    facing = yield from ask_facing(bout, fighter, "K8")
    bout.active = AWAY
    face(bout, fighter, facing, "K8")
    if fighter.seat == AWAY:
        begin_round(bout)
