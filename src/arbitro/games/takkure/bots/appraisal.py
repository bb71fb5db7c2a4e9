"""What candidates are worth by the network, which is slower and better than the `outlook`."""

from typing import Final

from arbitro.bots.network import Network
from arbitro.core.evaluator import WIN
from arbitro.games.takkure.bots.candidates import Candidate
from arbitro.games.takkure.bots.leaves import Leaf, Leaves

LOG_ODDS_OF_A_TRY: Final = 1.1


def try_share(score: float) -> float:
    """About how much of a win a try is worth, to a seat with this expected score."""
    return LOG_ODDS_OF_A_TRY * score * (1.0 - score)


class Appraiser:
    """Scores are a seat's expected score, from 0 to 1."""

    def __init__(self, network: Network, leaves: Leaves) -> None:
        self.network = network
        self.leaves = leaves

    def of_leaf(self, leaf: Leaf, seat: int) -> float:
        score = self.network.score(leaf.inputs) / WIN if leaf.inputs else leaf.result
        return score if leaf.seat == seat else 1.0 - score

    def of(self, candidate: Candidate) -> float:
        """For the attack that it belongs to."""
        total = chances = 0.0
        for leaf in self.leaves.of(candidate):
            total += leaf.chance * self.of_leaf(leaf, candidate.seat)
            chances += leaf.chance
        # The least likely endings are left out, so the chances fall a little short of 1.
        score = total / chances
        return score + try_share(score) * candidate.side_gains()

    def of_best(self, candidates: list[Candidate]) -> float:
        return max([self.of(candidate) for candidate in candidates])
