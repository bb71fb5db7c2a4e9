"""What is wrong with a user's file, all at once, each with its place."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field

from arbitro.core.basics import Json
from arbitro.core.content import plain
from arbitro.core.errors import ContentError
from arbitro.core.language import Glossary, say

MOST_PROBLEMS = 50
MOST_NOTES = 200
_LONGEST_QUOTE = 80


@dataclass(frozen=True)
class Problem:
    """A message and its place. `line` is 0 where the whole file is meant."""

    code: str
    params: Json = field(default_factory=dict)
    file: str = ""
    line: int = 0
    field: str = ""
    suggestion: str = ""
    rule: str = ""

    def message(self, language: str) -> str:
        place = [self.file] if self.file else []
        if self.line:
            place.append(say(language, "workshop-at-line", {"line": str(self.line)}))
        if self.field:
            place.append(self.field)
        # A game's own messages begin with their field, which here is blank and part of the place.
        text = say(language, self.code, self.params).removeprefix(": ")
        text = text[:1].upper() + text[1:]
        if self.rule:
            text += f" ({self.rule})"
        if self.suggestion:
            text += " " + say(language, "workshop-did-you-mean", {"suggestion": self.suggestion})
        return f"{', '.join(place)}: {text}" if place else text


class ProblemsError(ContentError):
    """A file was refused. The terminal and the workshop list `problems`; a toast has the count."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        found = list({repr(problem): problem for problem in problems}.values())
        self.problems = found[:MOST_PROBLEMS]
        self.more = len(found) > MOST_PROBLEMS
        super().__init__(
            "workshop-refused",
            count=len(self.problems),
            more=self.more,
            problems=[asdict(problem) for problem in self.problems],
        )

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can leave a worker process."""
        return ProblemsError, (self.problems,), vars(self)

    def message(self, language: str, glossary: Glossary | None = None) -> str:
        lines = [problem.message(language) for problem in self.problems]
        return "\n".join([*lines, say(language, "workshop-more-problems")] if self.more else lines)


class Report:
    """What a reader found: `problems` refuse the file, and `notes` say what it assumed."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.notes: list[Problem] = []

    def add(self, problem: Problem) -> None:
        """Gives up early on a hopeless file, since each suggestion costs a search."""
        self.problems.append(problem)
        if len(self.problems) > MOST_PROBLEMS:
            raise ProblemsError(self.problems)

    def add_error(self, error: ContentError, file: str, line: int = 0, field: str = "") -> None:
        suggestion = error.params.get("suggestion", "")
        self.add(Problem(error.code, error.params, file, line, field, suggestion, error.rule))

    def note(self, problem: Problem) -> None:
        if len(self.notes) < MOST_NOTES:
            self.notes.append(problem)
        elif len(self.notes) == MOST_NOTES:
            self.notes.append(Problem("workshop-more-notes"))

    def refuse_if_any(self) -> None:
        if self.problems:
            raise ProblemsError(sorted(self.problems, key=lambda each: (each.file, each.line)))


def refusal(code: str, file: str, line: int = 0, /, **params: object) -> ProblemsError:
    """For a fault that stops all further reading."""
    return ProblemsError([Problem(code, params, file, line)])


def quoted(value: object) -> str:
    """A user's value, short enough for a message."""
    text = " ".join(plain(str(value).encode("utf-8", "replace").decode()).split())
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def folded(text: str) -> str:
    """A name without its case, accents or punctuation, for comparing."""
    letters = unicodedata.normalize("NFKD", re.sub("['’‘`´]", "", text)).casefold()
    bare = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(re.findall(r"[^\W_]+", bare))


def nearest(text: str, choices: Iterable[str], likeness: float = 0.6) -> str:
    """The choice that the text probably meant, or nothing."""
    by_fold = {folded(choice): choice for choice in choices}
    wanted = folded(text[:_LONGEST_QUOTE])
    close = difflib.get_close_matches(wanted, by_fold, n=1, cutoff=likeness)
    return by_fold[close[0]] if close else ""
