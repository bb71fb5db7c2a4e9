"""What the table is asked in Kumite, and what stands in for the squares and the hands."""

from arbitro.core.companion.match import SEATS
from arbitro.core.companion.run import Question, Run, one_of, thrown
from arbitro.core.flow import Input, Prompt, Request, Roll
from arbitro.games.kumite.abilities import table
from arbitro.games.kumite.rules.content import Card, Library
from arbitro.games.kumite.rules.damage import INJURIES, damage_after
from arbitro.games.kumite.rules.dice import PoolRoll, successes
from arbitro.games.kumite.rules.moments import equip, heard
from arbitro.games.kumite.rules.offers import NO_DEFENCE
from arbitro.games.kumite.rules.state import Bout, Fighter
from arbitro.games.kumite.rules.vocabulary import ATTRIBUTES, PromptKind, Purpose

_ROOM = 250
"""Squares between the fighters and each edge, so that no push reaches one unless it is tapped."""
_POSITIONAL = (PromptKind.FACE, PromptKind.GIVE_WAY)
_NO_CARD = "-"


def clear_zones(library: Library) -> None:
    """Every card reaches, as from a yellow square. The table makes a zone's reroll itself."""
    library.rules.mat_size = 2 * _ROOM
    for card in library.cards.values():
        card.cells = []


def tidy(bout: Bout) -> None:
    """As a stored bout must be. A hand holds only the answering cards that are switched on."""
    for fighter in (bout.home, bout.away):
        fighter.x, fighter.y = bout.rules.starts[fighter.seat]
        cards = bout.library.cards
        fighter.hand = [card for card in fighter.hand if cards[card].entry.window is not None]
        fighter.deck_list, fighter.deck, fighter.discards = sorted(fighter.hand), [], []
        fighter.shown, fighter.to_draw, fighter.ap = [], 0, max(0, fighter.ap)


def _faces_for(count: int, wanted: int) -> list[int]:
    """Dice that give so many successes."""
    faces = [2] * count
    for better in (4, 6):
        for index in range(count):
            if successes(faces) < wanted:
                faces[index] = better
    return faces


class KumiteRun(Run[Bout]):
    def fighter(self, name: str) -> Fighter:
        """He and his rival are stood in the middle of the mat."""
        for each in (self.state.home, self.state.away):
            each.x, each.y = _ROOM + each.seat, _ROOM
        return self.state.fighter(one_of(SEATS, name))

    def deal(self, fighter: Fighter, card: Card) -> None:
        fighter.hand = [*fighter.hand, card.id]
        fighter.deck_list = [*fighter.deck_list, card.id]
        equip(self.state)

    def answer(self, request: Request) -> Input:
        if isinstance(request, PoolRoll):
            return self._pool(request)
        if isinstance(request, Roll) and request.kind in ("injury", "mat"):
            return self._two_dice(request)
        if isinstance(request, Roll) and request.kind == "disorientation":
            return self._pools_lost(request)
        if isinstance(request, Prompt) and request.kind in _POSITIONAL:
            return request.default()
        if request.kind == PromptKind.DEFEND:
            return self._defence(self.state.fighter(request.seat))
        return super().answer(request)

    def _pool(self, roll: PoolRoll) -> list[int]:
        pool, say = roll.pool, self.say
        text = say("kumite-table-successes", seat=roll.seat, roll=pool.attribute, count=roll.count)
        if heard(self.state, table.ROLLED):
            # An ability may read or reroll single dice.
            return self.dice(roll, self.wording(roll))
        counts = range(successes([6] * roll.count) + 1)
        notes, hints = say.modifiers(pool.modifiers or []), {}
        if roll.purpose is Purpose.DAMAGE:
            saves = self.state.rules.saves_per_success
            damage = {n: damage_after(roll.against, n * saves) for n in counts}
            hints = {str(n): say("kumite-table-damage", damage=damage[n]) for n in counts}
            notes.insert(0, say("kumite-table-impacts", count=roll.against))
        elif roll.card:
            notes.append(say("kumite-table-after-zone"))
        options = {str(n): str(n) for n in counts}
        return _faces_for(roll.count, int(self.ask(Question(text, options, hints, notes=notes))))

    def _two_dice(self, roll: Roll) -> list[int]:
        if roll.kind == "injury":
            hints = {
                str(n): self.say("kumite-table-injury", injury=it) for n, it in INJURIES.items()
            }
        else:
            hints = {str(total): self.say("kumite-table-free-choice") for total in INJURIES}
            for mat in reversed(self.state.library.mats.values()):
                hints |= {str(total): self.say.names["mat"][mat.id] for total in mat.rolls}
        totals = {str(total): str(total) for total in INJURIES}
        question = Question(self.wording(roll), totals, hints, lambda: str(sum(thrown(roll))))
        total = int(self.ask(question))
        return [total // 2, total - total // 2]

    def _pools_lost(self, roll: Roll) -> list[int]:
        """A repeated die is rolled again, so only the pools that are left are offered."""
        names, lost = self.say.names["attribute"], self.state.fighter(roll.seat).disoriented_pools
        left = {str(n): names[pool] for n, pool in enumerate(ATTRIBUTES, 1) if pool not in lost}
        faces: list[int] = []

        def fresh() -> str:
            while (face := str(thrown(roll)[0])) not in left:
                pass
            return face

        for number in range(1, roll.count + 1):
            text = self.say("kumite-table-pool-lost", seat=roll.seat, number=number)
            face = self.ask(Question(text, {n: n for n in left}, dict(left), fresh))
            faces.append(int(face))
            del left[face]
        return faces

    def _defence(self, defender: Fighter) -> Input:
        cards = self.state.library.cards
        names = {key: self.say.names["card"][key] for key, card in cards.items() if card.is_defence}
        options = {_NO_CARD: self.say("kumite-action-no-defence")}
        options |= dict(sorted(names.items(), key=lambda named: named[1]))
        chosen = self.choose(self.say("kumite-table-defends", seat=defender.seat), options)
        if chosen == _NO_CARD:
            return NO_DEFENCE
        self.deal(defender, cards[chosen])
        return cards[chosen].play
