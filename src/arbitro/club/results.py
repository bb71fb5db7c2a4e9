"""The rows of an event's results, and the words in which a file gives them."""

from dataclasses import dataclass, field
from enum import StrEnum

COLUMNS = ("round", "home", "away", "result")


class Result(StrEnum):
    HOME = "home"
    AWAY = "away"
    DRAW = "draw"
    BYE = "bye"
    JOIN = "join"
    DROP = "drop"


MATCH_RESULTS = (Result.HOME, Result.AWAY, Result.DRAW)


@dataclass(frozen=True)
class Entry:
    """A match, or with no `away` a bye, a join or a drop. A match in progress has no result."""

    round: int
    home: str
    away: str = ""
    result: Result | None = None
    file: str = field(default="", compare=False)
    line: int = field(default=0, compare=False)

    @property
    def players(self) -> tuple[str, ...]:
        return (self.home, self.away) if self.away else (self.home,)


# These belong to the file's format, so a new translation must not change them. The first of each
# is written, and all are read.
HEADINGS: dict[str, dict[str, tuple[str, ...]]] = {
    "en": {
        "round": ("round", "rd", "round no", "round number"),
        "home": ("home", "home player", "home team", "player 1"),
        "away": ("away", "away player", "away team", "player 2"),
        "result": ("result", "results", "outcome", "winner"),
    },
    "es": {
        "round": ("ronda", "jornada", "n.º de ronda"),
        "home": ("local", "casa", "jugador local", "equipo local", "jugador 1"),
        "away": ("visitante", "fuera", "jugador visitante", "equipo visitante", "jugador 2"),
        "result": ("resultado", "resultados", "ganador"),
    },
}
RESULT_WORDS: dict[str, dict[Result, tuple[str, ...]]] = {
    "en": {
        Result.HOME: ("home", "home win", "home wins"),
        Result.AWAY: ("away", "away win", "away wins"),
        Result.DRAW: ("draw", "tie"),
        Result.BYE: ("bye",),
        Result.JOIN: ("join", "joins", "joined", "rejoin"),
        Result.DROP: ("drop", "drops", "dropped"),
    },
    "es": {
        Result.HOME: ("local", "casa", "gana local", "victoria local"),
        Result.AWAY: ("visitante", "fuera", "gana visitante", "victoria visitante"),
        Result.DRAW: ("empate", "tablas"),
        Result.BYE: ("descanso", "descansa", "libre", "exento", "exenta"),
        Result.JOIN: ("alta", "entra", "se une", "inscripción", "inscrito", "inscrita"),
        Result.DROP: ("baja", "se retira", "retirado", "retirada", "abandona", "abandono"),
    },
}
