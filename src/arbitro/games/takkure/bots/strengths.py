"""What a team brings to the rest of the match, whoever has the ball."""

from arbitro.games.takkure.abilities import table
from arbitro.games.takkure.bots.ratings import Ratings
from arbitro.games.takkure.bots.situation import Situation
from arbitro.games.takkure.rules.injury.harm import MOST_FATIGUE
from arbitro.games.takkure.rules.state import TakkureState
from arbitro.games.takkure.rules.teams.skills import amount_of


def _squad(state: TakkureState, situation: Situation, seat: int) -> list[Ratings]:
    """Those on the pitch, and those who will be at the next kick-off."""
    found: list[Ratings] = []
    for player in state.squad(seat):
        if player.on_pitch:
            found.append(situation.piece_of(player).ratings)
        elif not player.out:
            returned = player.copy()
            returned.on_pitch = True
            found.append(Ratings(situation.setting.scratch, returned))
    return found


def strengths(state: TakkureState, situation: Situation, seat: int) -> list[float]:
    """Each is scaled so that two teams seldom differ by more than 1."""
    team, squad = state.teams[seat], _squad(state, situation, seat)
    run = cover = tackle = steal = evasion = finish = best_runner = 0.0
    fatigue = exhausted = frail = 0.0
    tokens = team.pool
    for ratings in squad:
        player = ratings.player
        run += ratings.run / 6.0
        cover += ratings.cover / 6.0
        tackle += ratings.tackle
        steal += ratings.steal
        evasion += ratings.evasion().success
        finish += ratings.finish
        best_runner = max(best_runner, ratings.run * ratings.evasion().success / 3.0)
        fatigue += player.all_fatigue() / 4.0
        exhausted += 0.5 if player.all_fatigue() + 1 >= MOST_FATIGUE else 0.0
        frail += ratings.fall_cost() * 5.0
        tokens += player.tokens
    rerolls = at_will = 0.0
    for ability in team.club.ability.abilities:
        word = None if ability.trigger is None else ability.trigger.word
        rerolls += 0.5 if word is table.ROLLED else 0.0
        at_will += 0.5 if word is table.AT_WILL else 0.0
    boost = amount_of(state, squad[0].player, table.BOOST) / 6.0 if squad else 0.0
    return [
        run, cover, tackle, steal, evasion, finish, best_runner, fatigue, exhausted, frail,
        len(squad) / 2.0, len(team.hand) / 4.0, min(tokens, 9) / 6.0, rerolls, at_will, boost,
    ]  # fmt: skip
