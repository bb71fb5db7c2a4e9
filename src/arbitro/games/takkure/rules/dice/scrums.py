"""Several players going for one thing: an opposed roll (T3), or a scrum (T5)."""

from arbitro.core.abilities.running import listens
from arbitro.core.flow import Flow
from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.rules import events
from arbitro.games.takkure.rules.dice.grades import FAILURE, NO_LEAD, lead_after
from arbitro.games.takkure.rules.dice.rolling import roll
from arbitro.games.takkure.rules.dice.targets import PlayerTest
from arbitro.games.takkure.rules.moments import announce
from arbitro.games.takkure.rules.state import TakkureState


def _team_mates(tests: list[PlayerTest]) -> bool:
    seat = tests[0].player.seat
    return len([test for test in tests if test.player.seat == seat]) == len(tests)


def _scrum(state: TakkureState, tests: list[PlayerTest]) -> Flow[PlayerTest | None]:
    """T5: all roll at once and the best wins. Tied players alone roll again, team-mates too."""
    state.emit(events.Scrum, "T5", players=[test.player.id for test in tests])
    while True:
        yield from roll(state, tests)
        lead = NO_LEAD
        for index, test in enumerate(tests):
            lead = lead_after(lead, index, test.rank)
        leaders = [tests[index] for index in lead[1]]
        if len(leaders) == 1:
            return leaders[0]
        if leaders:
            tests = leaders
        elif not _team_mates(tests):
            return None
        if _team_mates(tests) and max([test.target() for test in tests]) == 0:
            # Only their boosts let them succeed, so they could go on failing for ever.
            return tests[0]
        state.emit(events.ScrumTied, "T5", players=[test.player.id for test in tests])


def compete(state: TakkureState, tests: list[PlayerTest]) -> Flow[PlayerTest | None]:
    """Who wins a ball that several go for: team-mates try in turn, and rivals oppose (T3, T5)."""
    if _team_mates(tests):
        for test in tests:
            yield from roll(state, [test])
            if test.rank != FAILURE:
                return test
        return None
    if len(tests) > 2:
        return (yield from _scrum(state, tests))
    yield from roll(state, tests)
    first, second = tests
    if first.rank == second.rank:
        if first.rank != FAILURE:
            state.emit(events.Tied, "T3", player=first.player.id, rival_player=second.player.id)
        return None
    winner, loser = (first, second) if first.rank > second.rank else (second, first)
    tell_annulled(state, loser, winner)
    return winner


def tell_annulled(state: TakkureState, loser: PlayerTest, winner: PlayerTest) -> None:
    if loser.rank != FAILURE:
        state.emit(events.Annulled, "T3", player=loser.player.id, rival_player=winner.player.id)


def tell_losers(
    state: TakkureState, tests: list[PlayerTest], winner: PlayerTest | None
) -> Flow[None]:
    rival = None if winner is None else winner.player
    for test in tests if listens(state, table.LOSES) else []:
        if test is not winner:
            yield from announce(state, table.LOSES, test.player, test.kind, rival)
