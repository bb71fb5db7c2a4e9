"""Rolling tests: alone, opposed, and in a scrum (T1 to T5), with their boosts and rerolls."""

from arbitro.core.action import Action
from arbitro.core.flow import Choice, Flow
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.cards.individual import declare, take_effect
from arbitro.games.takkure.rules.content import Card
from arbitro.games.takkure.rules.dice.grades import (
    CRITICAL,
    D12,
    FAILURE,
    fumbled,
    lead,
    rank_of,
    result_of,
    roll_for,
)
from arbitro.games.takkure.rules.dice.rerolls import Boost, Reroll, ability_rerolls, reroll_cards
from arbitro.games.takkure.rules.dice.targets import ASK, Trial, prepare
from arbitro.games.takkure.rules.injury.fatigue import tell_fatigue
from arbitro.games.takkure.rules.state import Match, Player
from arbitro.games.takkure.rules.teams.skills import ability_of
from arbitro.games.takkure.rules.teams.tokens import REROLL_COST, most_boost, spend


def passes(state: Match, player: Player, test: int, rival: Player | None = None) -> Flow[bool]:
    """A plain, unopposed test."""
    trial = prepare(state, player, test, player.at, rival)
    yield from roll(state, [trial])
    return trial.rank != FAILURE


def able(state: Match, player: Player) -> Flow[bool]:
    """T43: with a broken vertebra, each action first needs a TCO test."""
    if not player.stats.frail or (yield from passes(state, player, v.BODY)):
        return True
    state.emit_code("takkure-unable", "T43", player=player.id)
    return False


def resolve_card(state: Match, player: Player, card: Card) -> Flow[bool]:
    if card.int_test and not (yield from passes(state, player, v.INTELLIGENCE)):
        state.emit_code("takkure-card-failed", "T38", card=card.id, player=player.id)
        return False
    take_effect(state, player, card)
    return True


def roll(state: Match, trials: list[Trial]) -> Flow[None]:
    """Roll tests together. Then whoever is not winning may reroll, until nobody wants to."""
    for trial in trials:
        if trial.boost != 0:
            yield from _boost(state, trial)
    for trial in trials:
        trial.offered = v.NONE
        trial.ability_used = trial.card_used = False
        yield from _throw(state, trial, trial.dice, [])
        if trial.rank == FAILURE and trial.retry is not None and trial.target() > 0:
            yield from _retry(state, trial)
    again = True
    while again:
        again = False
        for trial in trials:
            to_beat = _best_rival(trial, trials)
            if trial.rank > to_beat or trial.offered == to_beat or trial.target() == 0:
                continue
            trial.offered = to_beat
            ability, cards = ability_rerolls(state, trial), reroll_cards(state, trial)
            if ability or cards:
                again = (yield from _offer(Reroll(state, trial, to_beat, ability, cards))) or again


def _best_rival(trial: Trial, trials: list[Trial]) -> int:
    best = FAILURE
    for other in trials:
        if other.player.seat != trial.player.seat:
            best = max(best, other.rank)
    return best


def _boost(state: Match, trial: Trial) -> Flow[None]:
    """T13. A declared boost is paid only now, so one whose roll never comes costs nothing."""
    count = min(trial.boost, most_boost(state, trial.player))
    if trial.boost == ASK and most_boost(state, trial.player) > 0:
        action: Action = yield Boost(state, trial)
        count = action.integer("boost")
    trial.boost = 0
    if count > 0:
        spend(state, trial.player, count, "boost")
        trial.add(count, "takkure-modifier-boost", "T13")


def _throw(state: Match, trial: Trial, count: int, kept: list[int]) -> Flow[None]:
    player, target = trial.player, trial.target()
    faces: list[int] = yield roll_for(player.seat, trial.test, count)
    trial.faces = kept + faces
    trial.rank = rank_of(trial.faces, target, state.rules.criticals)
    if state.log is not None:
        state.emit_code(
            "takkure-test",
            v.TEST_RULES[trial.test],
            seat=player.seat,
            player=player.id,
            test=v.TESTS[trial.test],
            sides=D12,
            dice=list(faces),
            kept=kept,
            target=target,
            base=trial.base,
            modifiers=list(trial.modifiers or []),
            successes=len([face for face in faces if face <= target]),
            expected=(1000 * count * target + D12 // 2) // D12,
            result=result_of(trial.faces, trial.rank),
        )


def _retry(state: Match, trial: Trial) -> Flow[None]:
    """A skill's or a card's own reroll costs nothing, so it is always taken."""
    effect, player = trial.retry, trial.player
    assert effect is not None
    if effect.int_test and not (yield from passes(state, player, v.INTELLIGENCE)):
        return
    if effect.origin == "card":
        state.emit_code("takkure-card-rerolls", "T38", player=player.id, card=effect.source)
    else:
        state.emit_code("takkure-skill-rerolls", "T11", player=player.id, skill=effect.source)
    yield from _throw(state, trial, trial.dice, [])


def _offer(prompt: Reroll) -> Flow[bool]:
    state, trial = prompt.state, prompt.trial
    player = trial.player
    action: Action = yield prompt
    if action.kind == "keep":
        return False
    trial.offered = v.NONE
    if action.kind == "card":
        trial.card_used = True
        card = state.rules.cards[action["card"]]
        declare(state, player, card)
        if (yield from resolve_card(state, player, card)):
            yield from _throw(state, trial, trial.dice, [])
        return True
    trial.ability_used = True
    ability = ability_of(state, player)
    if ability == v.OVERDRIVE:
        yield from _overdrive(state, trial)
    elif ability == v.GRIT:
        spend(state, player, 1, "reroll")
        yield from _throw(state, trial, trial.dice, [])
    else:
        spend(state, player, REROLL_COST, "reroll")
        yield from _throw(state, trial, 1, _better_die(state, trial))
    return True


def _better_die(state: Match, trial: Trial) -> list[int]:
    """T13 rerolls one die, and there is never a reason to give up the better of two."""
    if len(trial.faces) == 1:
        return []
    first, second = sorted(trial.faces)
    return [
        first if rank_of([first], trial.target(), state.rules.criticals) == trial.rank else second
    ]


def _overdrive(state: Match, trial: Trial) -> Flow[None]:
    """T14."""
    player = trial.player
    player.dormant += 1
    tell_fatigue(state, player, "takkure-overdrive", "T14")
    yield from _throw(state, trial, trial.dice, [])
    if trial.rank == CRITICAL:
        player.dormant -= 1
        tell_fatigue(state, player, "takkure-fatigue-removed", "T14")
    elif fumbled(trial.faces):
        player.dormant -= 1
        player.fatigue += 1
        tell_fatigue(state, player, "takkure-fatigue-gained", "T14")


def scrum(state: Match, trials: list[Trial]) -> Flow[Trial | None]:
    """T5: all roll at once and the best wins. Tied players alone roll again."""
    state.emit_code("takkure-scrum", "T5", players=[trial.player.id for trial in trials])
    while True:
        yield from roll(state, trials)
        best, leaders = FAILURE, 0
        for index, trial in enumerate(trials):
            best, leaders = lead(best, leaders, index, trial.rank)
        trials = [trial for index, trial in enumerate(trials) if leaders >> index & 1]
        if len(trials) < 2:
            return trials[0] if trials else None
        names = [trial.player.id for trial in trials]
        seat = trials[0].player.seat
        if len([trial for trial in trials if trial.player.seat == seat]) == len(trials):
            options = [Action("winner", player=name) for name in names]
            action: Action = yield Choice(seat, "scrum_tie", "T5", options)
            return trials[names.index(action["player"])]
        state.emit_code("takkure-scrum-tied", "T5", players=names)


def scramble(state: Match, trials: list[Trial]) -> Flow[Trial | None]:
    """Who wins a ball that several go for: team-mates try in turn, and rivals oppose (T3, T5)."""
    seat = trials[0].player.seat
    if len([trial for trial in trials if trial.player.seat == seat]) == len(trials):
        for trial in trials:
            yield from roll(state, [trial])
            if trial.rank != FAILURE:
                return trial
        return None
    if len(trials) > 2:
        return (yield from scrum(state, trials))
    yield from roll(state, trials)
    first, second = trials
    if first.rank == second.rank:
        if first.rank != FAILURE:
            state.emit_code(
                "takkure-tied", "T3", player=first.player.id, rival_player=second.player.id
            )
        return None
    winner, loser = (first, second) if first.rank > second.rank else (second, first)
    tell_annulled(state, loser, winner)
    return winner


def tell_annulled(state: Match, loser: Trial, winner: Trial) -> None:
    if loser.rank != FAILURE:
        state.emit_code(
            "takkure-annulled", "T3", player=loser.player.id, rival_player=winner.player.id
        )
