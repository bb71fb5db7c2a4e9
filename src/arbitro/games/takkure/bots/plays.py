"""Set plays on a sketch: any card's steps, followed as far as they are worth it (T39)."""

from arbitro.games.takkure.bots import acting
from arbitro.games.takkure.bots.acting import Attempt, Threat
from arbitro.games.takkure.bots.lines import Line
from arbitro.games.takkure.bots.running import runs
from arbitro.games.takkure.bots.sketch import Figure, Sketch, Spot, step_towards
from arbitro.games.takkure.rules import vocabulary as v
from arbitro.games.takkure.rules.content import Play, Step
from arbitro.games.takkure.rules.pitch.geometry import INCH
from arbitro.games.takkure.rules.vocabulary import SecondKind


class Script:
    """A play, and the slot of the figure in each of its roles."""

    __slots__ = ("roles", "steps", "width")

    def __init__(self, play: Play, roles: list[int], width: int) -> None:
        self.steps = play.steps
        self.roles = roles
        self.width = width

    def next_for(self, number: int) -> Step | None:
        """The next roll that involves the player who makes this step."""
        who = self.steps[number].who
        for step in self.steps[number + 1 :]:
            if step.do is not SecondKind.MOVE and (
                step.who == who or (step.do is SecondKind.PASS and step.to == who)
            ):
                return step
        return None

    def spots(self, sketch: Sketch, number: int) -> list[Spot]:
        """Where a move might go, given what he is to do next."""
        step, then = self.steps[number], self.next_for(number)
        figure = sketch.ours[self.roles[step.who]]
        limit = min(figure.talent.run, step.distance / INCH) if step.distance else figure.talent.run
        if then is None or figure.slot == sketch.holder:
            return runs(sketch, figure, limit, self.width)
        if then.do is SecondKind.PICK_UP:
            beyond = figure.far_from(sketch.ball) - sketch.ball_reach() - 0.001
            return [step_towards(figure.x, figure.y, sketch.ball, max(0.0, min(limit, beyond)))]
        giver = sketch.holder if then.who == step.who else self.roles[then.who]
        passer = sketch.ours[sketch.holder if giver == figure.slot else giver]
        return [_to_receive(sketch, figure, passer, limit)]

    def follow(self, sketch: Sketch, number: int) -> Line:
        """The rest of the play from this step, or breaking off if that is better."""
        threat = Threat(sketch)
        if number >= len(self.steps):
            return acting.unopposed(sketch, threat, "end").ended()
        step = self.steps[number]
        figure = sketch.ours[self.roles[step.who]]
        if step.do is SecondKind.MOVE:
            if figure.down > 0:
                return self.follow(sketch, number + 1)
            return self.run(
                sketch, number, self.best_spot(sketch, number, self.spots(sketch, number))
            )
        barred = figure.down > 0 or figure.slot != sketch.holder or not threat.figures
        if barred and (step.do is SecondKind.DODGE or step.do is SecondKind.CHARGE):
            return self.follow(sketch, number + 1)
        line = self.roll(sketch, threat, number)
        if line is not None and threat.figures:
            return line
        stop = acting.unopposed(sketch, threat, "end").ended()
        return stop if line is None or stop.worth > line.worth else line

    def best_spot(self, sketch: Sketch, number: int, spots: list[Spot]) -> Spot:
        figure, then = sketch.ours[self.roles[self.steps[number].who]], self.next_for(number)
        if then is not None and then.do is SecondKind.TRY:
            spots = [spot for spot in spots if spot[0] >= sketch.setting.line] or spots
        return acting.best_run(sketch, figure, spots)

    def run(self, sketch: Sketch, number: int, spot: Spot) -> Line:
        step = self.steps[number]
        figure = sketch.ours[self.roles[step.who]]
        attempt = Attempt(Line(sketch.seat, "move"), 1.0, sketch)
        if step.who == 0 and self.next_for(number) is None:
            threat = Threat(sketch)
            attempt = acting.unopposed(sketch, threat, "move")
            sketch = acting.answered(sketch, threat)
        attempt.line.may_follow(attempt.chance, self.go_on(sketch, figure, spot, number + 1))
        attempt.line.route = [spot]
        return attempt.line

    def go_on(self, sketch: Sketch, figure: Figure, spot: Spot, number: int) -> Line:
        """The play from this step, once a player has moved to a spot."""
        after = sketch.with_ours(figure.at(spot[0], spot[1]))
        if figure.slot == sketch.holder:
            after.route = [(figure.x, figure.y), spot]
        return self.follow(after, number)

    def roll(self, sketch: Sketch, threat: Threat, number: int) -> Line | None:
        """None if the step cannot be made."""
        step = self.steps[number]
        figure = sketch.ours[self.roles[step.who]]
        carrying = figure.slot == sketch.holder
        attempt: Attempt | None = None
        if carrying and step.do is SecondKind.PASS:
            receiver = sketch.ours[self.roles[step.to]]
            attempt = acting.throw(sketch, threat, figure, receiver, step.bonus)
        elif (
            figure.down > 0
            or carrying == (step.do is SecondKind.PICK_UP)
            or step.do is SecondKind.PASS
        ):
            return None
        elif step.do is SecondKind.PICK_UP:
            attempt = acting.gather(sketch, threat, figure, step.bonus)
        elif step.do is not SecondKind.TRY:
            attempt = acting.contact(sketch, threat, figure, v.TESTS[step.do], step.bonus)
        elif figure.x >= sketch.setting.line:
            return acting.score(sketch, threat, figure, step.bonus)
        if attempt is None:
            return None
        rest = self.follow(acting.answered(attempt.after, threat), number + 1)
        attempt.line.may_follow(attempt.chance, rest)
        return attempt.line


def _to_receive(sketch: Sketch, figure: Figure, passer: Figure, limit: float) -> Spot:
    """Just behind the passer, within the shortest band. One who is ahead comes back first."""
    x = passer.x - 0.1
    if figure.x - x > limit * 0.7:
        return step_towards(figure.x, figure.y, (x, figure.y), limit)
    aside = sketch.setting.base + 1.8
    goal = sketch.setting.inside(x, passer.y + (aside if figure.y > passer.y else -aside))
    spot = step_towards(figure.x, figure.y, goal, limit)
    return spot if spot[0] <= passer.x else (x, figure.y)


def casts(sketch: Sketch, play: Play, most: int) -> list[list[int]]:
    """Ways to fill a play's roles, with a handy team-mate in the one that ends on the ball."""
    carrier = sketch.ours[sketch.holder]
    mates = [mate for mate in sketch.ours if mate is not carrier and mate.down == 0]
    if len(mates) < play.partners:
        return []
    if play.partners == 0:
        return [[carrier.slot]]
    ball = sketch.ball
    mates.sort(key=lambda mate: mate.far_from(ball) - 0.5 * mate.talent.run)
    star = 1
    for step in play.steps:
        star = (
            step.to
            if step.do is SecondKind.PASS
            else step.who
            if step.do is SecondKind.PICK_UP
            else 0
        ) or star
    found: list[list[int]] = []
    for chosen in mates[:most]:
        others = [mate.slot for mate in mates if mate is not chosen][: play.partners - 1]
        others.insert(star - 1, chosen.slot)
        found.append([carrier.slot, *others])
    return found
