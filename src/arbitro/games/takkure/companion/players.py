"""The taps for what befalls a player, his cards and abilities, and corrections."""

from typing import Any

from arbitro.core.abilities.reading import Use, possible
from arbitro.core.abilities.running import offers, resolve, take
from arbitro.core.abilities.state import Moment as Announced
from arbitro.core.companion.match import SEATS
from arbitro.core.companion.run import SWITCHED, changed, one_of, require
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.abilities.occasion import PLAIN
from arbitro.games.takkure.companion.flow import attack, settle
from arbitro.games.takkure.companion.run import TakkureRun
from arbitro.games.takkure.rules.aftermath import at_ease
from arbitro.games.takkure.rules.cards.individual import declare, moment_of, resolve_card
from arbitro.games.takkure.rules.injury import fatigue, harm
from arbitro.games.takkure.rules.injury.tables import LOSSES, wounded
from arbitro.games.takkure.rules.moments import announce, occasion
from arbitro.games.takkure.rules.pitch.movement import remove_ground_token
from arbitro.games.takkure.rules.state import Player, TakkureState
from arbitro.games.takkure.rules.vocabulary import NONE, Moment, Phase, TestKind, in_play

PLAYER_COUNTERS = ("activations", "down", "bruises", "fatigue", "inactive_fatigue", "tokens")
_NOBODY = "nobody"
_UNREPORTED = (
    table.ORDERED, table.MOVED, table.BEFORE_SECOND, table.DECLARES, table.WINS, table.LOSES,
    table.RECEIVES, table.DROPS, table.CARD_PLAYED,
)  # fmt: skip
"""Moments that no tap reports, but for the wins and cards named below."""
_REPORTED = (TestKind.TRY, TestKind.TACKLE, TestKind.CHARGE, "individual")


def _playing(run: TakkureRun, name: str) -> Player:
    player = run.player(name)
    require(player.on_pitch)
    return player


def _knock_down(run: TakkureRun, name: str, bruised: bool) -> None:
    """An attacker falls to a tackle, and a defender to a charge or his own failed tackle."""
    state, player = run.state, _playing(run, name)
    tackled = player.seat == state.attacker

    def falls(run: TakkureRun, by: str) -> None:
        state, player = run.state, run.player(name)
        hitter = None if by == _NOBODY else run.player(by)
        if tackled and hitter is not None:
            state.holder = player.index if in_play(state.phase) else NONE
            run.do(announce(state, table.WINS, hitter, TestKind.TACKLE, player))
        if run.do(harm.fall(state, player, hitter, "T27")) and bruised:
            run.do(harm.take_bruise(state, player, hitter))
        if hitter is not None and not tackled and not run.notes.get("charged"):
            # T13: a charge is won once, however many it fells.
            run.notes["charged"] = True
            run.do(announce(state, table.WINS, hitter, TestKind.CHARGE, player))

    rivals = [rival for rival in state.side(1 - player.seat) if rival.standing()]
    options = {} if tackled and rivals else {_NOBODY: run.say("takkure-table-fell-alone")}
    options |= {rival.id: run.say.names["player"][rival.id] for rival in rivals}
    run.whichever(run.say("takkure-table-who-felled", player=name), options, falls)
    settle(run)


def fall(run: TakkureRun, name: str) -> None:
    _knock_down(run, name, False)


def fall_bruised(run: TakkureRun, name: str) -> None:
    _knock_down(run, name, True)


def bruise(run: TakkureRun, name: str) -> None:
    run.do(harm.take_bruise(run.state, _playing(run, name), None))
    settle(run)


def rise(run: TakkureRun, name: str) -> None:
    player = _playing(run, name)
    require(player.down > 0)
    if run.state.holder == player.index:
        run.state.holder = NONE
    remove_ground_token(run.state, player, "T28")


def rest(run: TakkureRun, name: str) -> None:
    fatigue.rest(run.state, _playing(run, name))


def tire(run: TakkureRun, name: str) -> None:
    run.do(fatigue.tire(run.state, _playing(run, name)))
    settle(run)


def injure(run: TakkureRun, name: str) -> None:
    run.do(harm.injure(run.state, _playing(run, name), "T43"))
    settle(run)


def uses_of(state: TakkureState, player: Player) -> dict[str, Use[Any]]:
    """What he may use at will, and what he bears for the moments that no tap reports."""
    if not player.on_pitch:
        return {}
    # Somebody may have taken the ball from him since he was tackled.
    holder, state.holder = state.holder, NONE
    uses = [u for u in offers(state, table.AT_WILL, player.index, PLAIN) if u.piece == player.index]
    state.holder = holder
    about, host = occasion(player), state.ledger.library.host
    for trigger in _UNREPORTED:
        for each in state.ledger.borne.get(trigger.name, []):
            reported = trigger is not table.LOSES and any(a in _REPORTED for a in each.node.passed)
            his = each.piece == player.index and not reported
            if his and host.works(state, player.index, each.ability.entry, about):
                uses.append(Use(state, player.index, each.ability, Announced(player.index, about)))
    return {use.ability.key: use for use in uses}


def use(run: TakkureRun, name: str, ability: str) -> None:
    state, player = run.state, _playing(run, name)
    chosen = one_of(uses_of(state, player), ability)
    if state.holder == player.index and rises(chosen):
        state.holder = NONE
    run.do(at_ease(state, take(chosen)))
    settle(run)


def rerolls_of(state: TakkureState, player: Player) -> dict[str, Use[Any]]:
    """What he could pay for in answer to a roll whose dice are not entered."""
    about, host = occasion(player), state.ledger.library.host
    uses = [
        Use(state, player.index, each.ability, Announced(player.index, about))
        for name in (table.ROLLED.name, table.ROLLED.name_apart)
        for each in state.ledger.borne.get(name, [])
        if each.piece == player.index and host.works(state, each.piece, each.ability.entry, about)
    ]
    return {
        use.ability.key: use
        for use in uses
        if use.ability.costs
        and all(not cost.needy and possible(use, cost) for cost in use.ability.costs)
    }


def pay(run: TakkureRun, name: str, ability: str) -> None:
    chosen = one_of(rerolls_of(run.state, _playing(run, name)), ability)
    run.do(resolve(chosen, chosen.ability.costs))
    settle(run)


def rises(use: Use[Any]) -> bool:
    return any(node.mine and node.word.name in ("rise", "stand_up") for node in use.ability.effects)


def play_card(run: TakkureRun, name: str, card_id: str) -> None:
    state, player = run.state, _playing(run, name)
    require(card_id in state.teams[player.seat].club.cards)
    card = state.rules.cards[card_id]
    require(card.entry.window is None)
    # It is played before the first action, and must outlast the activation that is still open.
    if card.moment is Moment.ACTIVATION and not attack(run, player.seat):
        return
    declare(state, player, card)
    run.do(at_ease(state, resolve_card(state, player, card, moment_of(player, player.at))))
    settle(run)


def hold_card(run: TakkureRun, seat: str, card_id: str, position: str) -> None:
    """A card that answers a moment is offered at that moment, while its switch is on."""
    team = run.state.teams[one_of(SEATS, seat)]
    require(card_id in team.club.cards and run.state.rules.cards[card_id].entry.window is not None)
    others = [card for card in team.hand if card != card_id]
    team.hand = sorted([*others, card_id]) if one_of(SWITCHED, position) else others


# Corrections, which set nothing off


def count_player(run: TakkureRun, name: str, what: str, change: str) -> None:
    player = run.player(name)
    require(what in PLAYER_COUNTERS)
    setattr(player, what, changed(getattr(player, what), change))
    if run.state.holder == player.index and not player.down:
        run.state.holder = NONE
    run.tell("takkure-table-player-corrected", player=name, what=what, value=getattr(player, what))


def count_team(run: TakkureRun, seat: str, what: str, change: str) -> None:
    team = run.state.teams[one_of(SEATS, seat)]
    require(what in ("score", "pool"))
    setattr(team, what, changed(getattr(team, what), change))
    run.tell("takkure-table-team-corrected", seat=SEATS[seat], what=what, value=getattr(team, what))


def count_clock(run: TakkureRun, what: str, change: str) -> None:
    state, rules = run.state, run.state.rules
    fewest = 1 if state.phase is Phase.FIRST_ACTION else 0
    bounds = {
        "half": (1, rules.halves),
        "level": (1, rules.time_levels),
        "tokens": (fewest, 2 * rules.activation_tokens),
    }
    least, most = one_of(bounds, what)
    setattr(state, what, changed(getattr(state, what), change, least, most))
    shown = "left" if what == "tokens" else what
    run.tell("takkure-table-clock-corrected", what=shown, value=getattr(state, what))


def turn_time(run: TakkureRun, seat: str, position: str) -> None:
    active = one_of(SWITCHED, position)
    run.state.teams[one_of(SEATS, seat)].time_active = active
    run.tell("takkure-table-time-corrected", seat=SEATS[seat], active=active)


def set_attacker(run: TakkureRun, seat: str) -> None:
    state = run.state
    require(state.side(one_of(SEATS, seat)))
    state.attacker, state.holder = SEATS[seat], NONE
    run.tell("takkure-table-attacker-corrected", seat=state.attacker)


def set_status(run: TakkureRun, name: str, status: str) -> None:
    state, player = run.state, run.player(name)
    require(status in ("playing", "injured", "out"))
    if status != "playing":
        require(state.phase is not Phase.FIRST_ACTION or state.side(player.seat) != [player])
        harm.leave_pitch(state, player)
    player.on_pitch, player.out = status == "playing", status == "out"
    player.injured = not player.on_pitch
    run.tell("takkure-table-status-corrected", player=name, status=status)


def set_injury(run: TakkureRun, name: str, injury: str, change: str) -> None:
    player, lasting = run.player(name), one_of({str(each): each for each in LOSSES}, injury)
    injuries = list(player.stats.injuries)
    if changed(1, change) > 1:
        injuries.append(lasting)
    else:
        require(lasting in injuries)
        injuries.remove(lasting)
    player.stats = player.profile.stats
    for each in injuries:
        player.stats = wounded(player.stats, each)
    run.tell("takkure-table-injuries-corrected", player=name)


def add_injury(run: TakkureRun, name: str) -> None:
    names = {str(injury): run.say.names["injury"][injury] for injury in LOSSES}
    set_injury(run, name, run.choose(run.say("takkure-table-add-injury"), names), "1")
