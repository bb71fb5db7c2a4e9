"""An event's standings or bracket, and one round's pairings, as HTML for screens and paper."""

from datetime import UTC, datetime
from decimal import Decimal
from functools import cache

import jinja2
from babel.dates import format_datetime
from babel.numbers import format_decimal

from arbitro.club.standings import standings
from arbitro.core.basics import Json
from arbitro.core.language import say
from arbitro.server.events import rounds
from arbitro.server.events.event import Event


@cache
def _template() -> jinja2.Template:
    return jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    ).get_template("board.html")


def _ladder(event: Event) -> Json:
    current, rungs = rounds.next_rung(event), []
    for bot in rounds.rungs(event):
        played = [p for p in event.pairings.values() if bot.number in p.seats and p.result]
        beaten = any(rounds.has_lost(bot, pairing) for pairing in played)
        state = "beaten" if beaten else "next" if bot is current else "waiting"
        rungs.append({"name": bot.name, "state": state, "tries": len(played)})
    people = [entrant.name for entrant in event.seeded if not entrant.bot]
    return {"rungs": rungs, "winners": people if rungs and current is None else []}


def _parts(event: Event) -> Json:
    kind = event.settings.format
    if kind == "ladder":
        return _ladder(event)
    if kind == "knock-out":
        ties = rounds.ties(event) if event.pairings else []
        return {
            "ties": ties,
            "winners": [ties[-1][0].winner] if ties and ties[-1][0].winner else [],
        }
    ranked = standings(event.history(), event.settings.scoring)
    won = event.pairings and rounds.is_over(event)
    return {"ranked": ranked, "winners": [each.name for each in ranked if won and each.place == 1]}


def render(event: Event, shown: int, language: str) -> str:
    @cache
    def figure(value: Decimal | int) -> str:
        return format_decimal(value, "0.###", language)

    @cache
    def words(code: str, **params: object) -> str:
        return say(language, code, params)

    def moment(at: float) -> str:
        return format_datetime(datetime.fromtimestamp(at, UTC), "short", locale=language) + " UTC"

    by_ruling = {event.entry(p) for p in event.pairings.values() if p.source == "ruling"}
    return _template().render(
        {"ranked": [], "ties": [], "rungs": [], **_parts(event)},
        event=event,
        settings=event.settings,
        scoring=event.settings.scoring,
        shown=shown,
        pairings=[pairing for pairing in event.pairings.values() if pairing.round == shown],
        tables=event.tables(),
        by_ruling=by_ruling,
        say=words,
        figure=figure,
        moment=moment,
    )
