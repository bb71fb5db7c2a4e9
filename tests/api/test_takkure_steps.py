"""What the points of `takkure_v1` are taken to mean."""

from arbitro import Match
from arbitro.envs.takkure.ways import point_meant
from arbitro.games.takkure.rules.pitch.movement import ball_reach


def test_an_attacker_does_not_miss_the_line_the_ball_or_being_onside_by_a_part_of_a_spot():
    match = Match("takkure", seed=3)
    while (state := match.view().state).phase != "first_action" or state.carrier() is None:
        match.apply(match.actions[0])
    carrier, pitch = state.carrier(), state.pitch
    mate = next(one for one in state.side(carrier.seat) if one is not carrier)

    def depth_meant(player, depth):
        goal = (pitch.depth(player.seat, depth), carrier.at[1])
        return pitch.depth(player.seat, point_meant(state, player, goal, 350)[0])

    line, level = pitch.scoring_depth(), state.ball_depth()
    assert [depth_meant(carrier, line - short) for short in (300, 400)] == [line, line - 400]
    assert [depth_meant(mate, level + ahead) for ahead in (300, 400)] == [level, level + 400]
    carrier.down = 1
    touch = level - ball_reach(state)
    assert [depth_meant(mate, touch - short) for short in (300, 400)] == [touch, touch - 400]
