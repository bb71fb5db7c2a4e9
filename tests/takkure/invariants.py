"""What must hold at every prompt of a Takkure match."""

from itertools import combinations

from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.vocabulary import Phase

IN_PLAY = (Phase.FIRST_ACTION, Phase.DEFENCE, Phase.SECOND_ACTION)


def check(state):
    pitch = state.pitch
    playing = [player for player in state.players if player.on_pitch]
    for player in playing:
        x, y = player.at
        assert pitch.radius <= x <= pitch.length - pitch.radius
        assert pitch.radius <= y <= pitch.width - pitch.radius
        assert not player.out
        assert not player.injured
    for one, other in combinations(playing, 2):
        assert (one.at[0] - other.at[0]) ** 2 + (one.at[1] - other.at[1]) ** 2 >= pitch.base**2
    for index, player in enumerate(state.players):
        assert player.index == index
        assert (
            min(player.down, player.bruises, player.fatigue, player.inactive_fatigue, player.tokens)
            >= 0
        )
    # There is one ball: in the hands of a player on the pitch, or lying on it.
    if state.holder != v.NONE:
        assert state.players[state.holder].on_pitch
    elif state.phase in IN_PLAY:
        assert pitch.holds(state.ball, pitch.ball_radius)
    if state.phase == Phase.FIRST_ACTION and state.active == v.NONE and not state.over:
        assert state.tokens >= 1
        assert state.holder == v.NONE or state.players[state.holder].seat == state.attacker
    assert 1 <= state.level <= state.rules.time_levels
    for team in state.teams:
        assert team.pool >= 0
        assert sorted(team.hand + team.discards + team.deck()) == team.club.cards
        assert set(team.recalled) <= set(team.hand)
        assert set(team.used) <= set(team.shown) <= set(team.plays) <= set(team.club.plays)
        assert len(set(team.plays)) == len(team.plays)


def hidden_from(state, seat):
    hidden = []
    for owner, team in enumerate(state.teams):
        if owner != seat:
            hidden += [card for card in team.hand if card not in team.recalled]
            hidden += [play for play in team.plays if play not in team.shown]
    return hidden
