"""Odds that are found by playing an action out, for when abilities may act between its dice."""

from collections.abc import Iterable
from fractions import Fraction
from functools import partial

from arbitro.core.abilities import grammar
from arbitro.core.abilities.tree import Ability
from arbitro.core.abilities.words import Kind
from arbitro.core.action import Action
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.activation.contests import ball_lost
from arbitro.games.takkure.rules.activation.second_action import defence_unopposed, roll_for_action
from arbitro.games.takkure.rules.activation.second_choice import END
from arbitro.games.takkure.rules.arguments import player_named
from arbitro.games.takkure.rules.dice.branches import Run, branches
from arbitro.games.takkure.rules.dice.forecasts import UNBEATEN
from arbitro.games.takkure.rules.dice.grades import FAILURE, combined, compare, won
from arbitro.games.takkure.rules.dice.history import may_hear, unbidden
from arbitro.games.takkure.rules.dice.rolling import roll
from arbitro.games.takkure.rules.dice.scrums import compete
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import NONE, Order, Outcome, Phase, Verdict

ON_A_ROLL = (table.BEFORE_ROLL, table.ROLLED)
BETWEEN_ROLLS = (
    *(table.WINS, table.LOSES, table.WOULD_FALL, table.FALLS, table.WOULD_BE_BRUISED),
    *(table.BRUISED, table.WOULD_TIRE, table.TIRES, table.INJURED, table.INJURY_ROLLED),
)
_DECIDING = (events.Received, events.PickedUp, events.Dodged, events.Scored, events.NoTry)

Ending = tuple[Outcome, int]
"""With the index of the defender who stopped the action, or `NONE`."""


def acts_on_rolls(state: TakkureState, players: Iterable[Player]) -> bool:
    """Whether an ability may act, with nobody's leave, just before or after these players' dice."""
    subjects = [player.index for player in players]
    listeners = [one for trigger in ON_A_ROLL for one in unbidden(state, trigger)]
    return any(may_hear(piece, ability, subjects) for piece, ability in listeners)


def acts_in_action(state: TakkureState, players: Iterable[Player]) -> bool:
    """Whether what befalls these players or any challenger could change a later roll."""
    challengers = [one for one in state.players if one.order in (Order.TACKLE, Order.STEAL)]
    involved = [*players, *challengers]
    if acts_on_rolls(state, involved):
        return True
    subjects, ledger = [player.index for player in involved], state.ledger
    for trigger in BETWEEN_ROLLS:
        for piece, ability in unbidden(state, trigger):
            only_tokens = all(effect.word.name == "tokens" for effect in ability.effects)
            if may_hear(piece, ability, subjects) and not only_tokens:
                return True
    lasting = [(one.piece, one.ability) for each in ledger.borne.values() for one in each]
    lasting += [(grant.piece, grant.ability) for grant in ledger.grants]
    return bool(challengers) and any(
        _depends_on_others(ability, state.players[piece] in challengers)
        for piece, ability in lasting
        if ability.trigger is None
    )


def _depends_on_others(ability: Ability, bearer_may_fall: bool) -> bool:
    """Whether a modifier could change because a challenger has rolled, fallen or earned a token."""
    if bearer_may_fall and not all(effect.mine for effect in ability.effects):
        return True
    read = [ability.condition, *(effect.counted for effect in ability.effects)]
    words = [node.word for part in read if part is not None for node in part.walk()]
    return any(
        word.name == "team_tokens" or (word.kind is Kind.SELECTOR and word is not grammar.YOU)
        for word in words
    )


def succeeds(state: TakkureState, test: PlayerTest) -> Fraction:
    """The chance of a test that nobody opposes."""

    def rolled(twin: TakkureState) -> Flow[bool]:
        own = test.copy_for(twin)
        yield from roll(twin, [own])
        return own.rank != FAILURE

    found = branches(state, rolled, lambda run: run.result)
    return sum((branch.chance for branch in found if branch.ending), Fraction(0))


def winners(state: TakkureState, tests: list[PlayerTest]) -> dict[int, Fraction]:
    """The odds of `compete`, by the winner's place among the tests."""

    def competed(twin: TakkureState) -> Flow[int]:
        own = [test.copy_for(twin) for test in tests]
        winner = yield from compete(twin, own)
        return NONE if winner is None else own.index(winner)

    return {one.ending: one.chance for one in branches(state, competed, lambda run: run.result)}


def endings(state: TakkureState, player: Player, action: Action) -> dict[Ending, Fraction]:
    """Of a second action whose cards have been played, or of `END`."""
    bare = Action(action.kind, **{key: one for key, one in action.args.items() if key != "cards"})
    found = branches(state, partial(_act, player.index, bare), partial(_ending, player, bare))
    return {branch.ending: branch.chance for branch in found}


def _act(index: int, action: Action, state: TakkureState) -> Flow[None]:
    player = state.players[index]
    if action != END:
        yield from roll_for_action(state, player, action)
    if state.phase is not Phase.CHOOSE_KICKER and not ball_lost(state):
        yield from defence_unopposed(state, player, END)


def _ending(player: Player, action: Action, run: Run) -> Ending | None:
    """As soon as it is known, so that the injuries that may follow cost nothing."""
    scrum = unable = decided = False
    tackler = NONE
    for event in run.history.events:
        if stole := event.read(events.Stole):
            return Outcome.STOLEN, player_named(run.state, stole["player"]).index
        if tackled := event.read(events.Tackled):
            tackler = player_named(run.state, tackled["player"]).index
            if tackled["rival_player"] == player.id or action == END:
                return Outcome.TACKLED, tackler
        elif event.read(events.Dropped):
            return Outcome.DROPPED, NONE
        elif event.read(events.Received) and event.rule == "T32":
            return Outcome.CAUGHT, NONE
        elif stopped := event.read(events.Unable):
            unable = unable or stopped["player"] == player.id
        scrum = scrum or bool(event.read(events.Scrum))
        decided = decided or any(map(event.read, _DECIDING))
    if run.roll is not None and not decided:
        return None
    verdict = _verdict(player, action, run)
    if verdict is not None:
        return Outcome.SUCCESS if scrum and won(verdict) else UNBEATEN[verdict], NONE
    if unable:
        return Outcome.UNABLE, NONE
    return Outcome.FAILURE if tackler == NONE else Outcome.TACKLED, tackler


def _verdict(player: Player, action: Action, run: Run) -> Verdict | None:
    """Of all his comparisons (T4). None if he never rolled."""
    verdict = None
    for tests in run.history.rolled:
        index, kind, rank = tests[0]
        if index == player.index and kind == action.kind:
            best = max([FAILURE] + [rival[2] for rival in tests[1:]])
            verdict = combined(verdict or Verdict.ALL_FAILED, compare(rank, best))
    return verdict
