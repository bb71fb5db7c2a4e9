"""The report's charts, as SVG. Each is narrow enough to be read on a phone."""

import io
import textwrap
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from arbitro.core.numbers import percent
from arbitro.lab.analysis import stats
from arbitro.lab.analysis.findings import CardFinding
from arbitro.lab.analysis.stats import Estimate, Sample
from arbitro.lab.analysis.totals import GRID
from arbitro.lab.reports.tables import SELDOM_PLAYED
from arbitro.lab.reports.wording import Wording

WIDTH = 5.0
INK, MUTED, BLUE, ORANGE, BAND = "#20242c", "#6a7180", "#2563a8", "#c2551f", "#e8f0e4"
MOST_BARS = 30
CARDS_NAMED = 3

# Blue and orange stay apart for the colour-blind, and every cell carries its figure too.
_SCORES = LinearSegmentedColormap.from_list("scores", ["#e9975f", "#fbfaf7", "#6fa5dc"])
_HEAT = LinearSegmentedColormap.from_list("heat", ["#f1f5ee", "#f6cf65", "#d9622b", "#6b1630"])
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "arbitro",
    # A card may be called "$5 jab $".
    "text.parse_math": False,
    "font.size": 10,
    "font.sans-serif": ["DejaVu Sans", "Verdana", "Arial"],
    "text.color": INK,
    "axes.edgecolor": MUTED,
    "axes.labelcolor": MUTED,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "ytick.labelcolor": INK,
}


@contextmanager
def styled() -> Iterator[None]:
    """Draw inside this, so that the user's own matplotlib settings change nothing."""
    with matplotlib.rc_context(), warnings.catch_warnings():
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        # The browser draws the text, so a glyph that our font lacks is no loss.
        warnings.filterwarnings("ignore", "Glyph", UserWarning)
        yield


def _axes(height: float, width: float = WIDTH) -> Axes:
    return Figure(figsize=(width, height), layout="constrained").subplots()


def _svg(axes: Axes) -> bytes:
    output = io.BytesIO()
    figure = axes.figure
    assert isinstance(figure, Figure)
    figure.savefig(output, format="svg", metadata={"Date": None, "Creator": None, "Type": None})
    return output.getvalue()


def _label(name: str, width: int = 22) -> str:
    plain = "".join(letter if letter.isprintable() else " " for letter in name)
    return textwrap.fill(plain, width, max_lines=2, placeholder="…")


def _percents(say: Wording) -> FuncFormatter:
    return FuncFormatter(
        lambda value, _: percent(value, say.language, 0 if round(value * 1000) % 10 == 0 else 1)
    )


def _numbers(say: Wording) -> FuncFormatter:
    return FuncFormatter(lambda value, _: say.number(value, 0 if value == int(value) else 1))


def _whiskers(axes: Axes, rows: Sequence[tuple[str, Estimate]], marks: Sequence[bool]) -> None:
    """A dot and its interval for each row. Marked rows differ in shape as well as in colour."""
    for place, ((_, one), marked) in enumerate(zip(rows, marks, strict=True)):
        colour = ORANGE if marked else BLUE
        axes.plot([one.low, one.high], [place, place], color=colour, linewidth=2)
        axes.plot(one.value, place, "D" if marked else "o", color=colour)
    axes.set_yticks(range(len(rows)), [_label(name) for name, _ in rows])
    axes.set_ylim(len(rows) - 0.5, -0.5)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)


def scores(say: Wording, rows: Sequence[tuple[str, Estimate]], fair: tuple[float, float]) -> bytes:
    axes = _axes(0.8 + 0.36 * len(rows))
    axes.axvspan(*fair, color=BAND)
    axes.axvline(0.5, color=MUTED, linewidth=0.8)
    _whiskers(axes, rows, [one.low > fair[1] or one.high < fair[0] for _, one in rows])
    reach = max(0.12, *(max(0.5 - one.low, one.high - 0.5) for _, one in rows)) + 0.02
    axes.set_xlim(0.5 - reach, 0.5 + reach)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2.5, 5, 10]))
    axes.xaxis.set_major_formatter(_percents(say))
    axes.set_xlabel(say("lab-score"))
    return _svg(axes)


def shifts(
    say: Wording, rows: Sequence[tuple[str, Estimate]], marks: Sequence[bool], title: str
) -> bytes:
    """Differences around zero, in hundredths."""
    axes = _axes(0.8 + 0.36 * len(rows))
    axes.axvline(0, color=MUTED, linewidth=0.8)
    _whiskers(axes, rows, marks)
    reach = 1.1 * max(0.02, *(max(-one.low, one.high) for _, one in rows))
    axes.set_xlim(-reach, reach)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter(lambda value, _: say.number(100 * value, 0, signed=True))
    axes.set_xlabel(title)
    return _svg(axes)


def matrix(
    say: Wording, rows: list[str], columns: list[str], cells: Mapping[tuple[int, int], Estimate]
) -> bytes:
    """Scores by row and column, each with its interval and its number of matches."""
    axes = _axes(0.45 + 0.62 * len(rows), 1.4 + 0.82 * len(columns))
    grid = [
        [cells[row, column].value if (row, column) in cells else float("nan") for column in across]
        for row, across in ((row, range(len(columns))) for row in range(len(rows)))
    ]
    colours = _SCORES.with_extremes(bad="#ececec")
    axes.pcolormesh(grid, cmap=colours, vmin=0.2, vmax=0.8, edgecolors="white", linewidth=1.5)
    for (row, column), one in cells.items():
        x, y = column + 0.5, row + 0.5
        axes.text(x, y - 0.2, say.percent(one, 0), ha="center", va="center", weight="bold")
        detail = f"{say.span(one, digits=0)}\nn={say.number(one.n)}"
        axes.text(x, y + 0.2, detail, ha="center", va="center", size=7.5)
    axes.set_xticks([n + 0.5 for n in range(len(columns))], [_label(n, 11) for n in columns])
    axes.set_yticks([n + 0.5 for n in range(len(rows))], [_label(n, 15) for n in rows])
    axes.invert_yaxis()
    axes.xaxis.tick_top()
    axes.tick_params(length=0, labelcolor=INK, labelsize=8.5)
    axes.spines[:].set_visible(False)
    return _svg(axes)


def shares(say: Wording, rows: Sequence[tuple[str, Estimate]]) -> bytes:
    axes = _axes(0.6 + 0.42 * len(rows))
    errors = [[one.value - one.low for _, one in rows], [one.high - one.value for _, one in rows]]
    values = [one.value for _, one in rows]
    axes.barh(range(len(rows)), values, 0.6, color="#8db4de", xerr=errors, ecolor=INK)
    axes.set_yticks(range(len(rows)), [_label(name) for name, _ in rows])
    axes.invert_yaxis()
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_formatter(_percents(say))
    return _svg(axes)


def histogram(say: Wording, sample: Sample, title: str) -> bytes:
    # Fixed margins line the charts up, and are much quicker to draw.
    margins = {"left": 0.17, "right": 0.97, "top": 0.87, "bottom": 0.23}
    axes = Figure(figsize=(3.4, 2.1)).subplots(gridspec_kw=margins)
    low, n = min(sample), stats.size(sample)
    step = (max(sample) - low) // MOST_BARS + 1
    bars: dict[int, float] = {}
    for value, count in sorted(sample.items()):
        start = low + (value - low) // step * step
        bars[start] = bars.get(start, 0) + count / n
    middles = [start + (step - 1) / 2 for start in bars]
    axes.bar(middles, list(bars.values()), 0.85 * step, color="#8db4de")
    mean = stats.mean(sample).value
    axes.axvline(mean, color=INK, linewidth=1, linestyle="--")
    axes.set_title(_label(title, 34), loc="left", size=10, weight="bold")
    axes.set_xlabel(say("lab-mean-is", mean=say.number(mean, 2)))
    axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    axes.xaxis.set_major_formatter(_numbers(say))
    axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(_percents(say))
    return _svg(axes)


def cards(say: Wording, found: Sequence[CardFinding]) -> bytes:
    """Each card by how often it is played and by the score when it is, with the extremes named."""
    axes = _axes(3.8)
    axes.axvspan(0, SELDOM_PLAYED, color="#fbeadf")
    axes.axhline(0.5, color=MUTED, linewidth=0.8)
    most = max(card.score_played.n for card in found)
    axes.scatter(
        [card.played.value for card in found],
        [card.score_played.value for card in found],
        [12 + 90 * card.score_played.n / most for card in found],
        color=BLUE,
        alpha=0.55,
        linewidths=0,
    )
    axes.set_xlim(0, 1.03)
    axes.margins(y=0.1)
    _name_extremes(say, axes, found)
    for axis, code in ((axes.xaxis, "lab-played-when-held"), (axes.yaxis, "lab-score-played")):
        axis.set_major_formatter(_percents(say))
        axis.set_label_text(say(code))
    return _svg(axes)


def _name_extremes(say: Wording, axes: Axes, found: Sequence[CardFinding]) -> None:
    ranked = sorted(found, key=lambda card: card.score_played.value)
    best, worst = ranked[::-1][:CARDS_NAMED], ranked[:CARDS_NAMED]
    bottom, top = axes.get_ylim()
    taken: list[tuple[float, float]] = []
    for card in [*best, *worst, *found[:CARDS_NAMED]]:
        x, y = card.played.value, card.score_played.value
        if any(abs(x - a) < 0.4 and abs(y - b) < 0.05 * (top - bottom) for a, b in taken):
            continue
        taken.append((x, y))
        axes.plot(x, y, "o", color=INK, markersize=3)
        side = -1 if x > 0.6 else 1
        axes.annotate(
            _label(say.card(card.card), 24),
            (x, y),
            (6 * side, 0),
            textcoords="offset points",
            ha="right" if side < 0 else "left",
            va="center",
            size=8,
            in_layout=False,
        )


def heat_map(say: Wording, spots: Mapping[tuple[int, int], int], title: str) -> bytes:
    across, down = GRID
    axes = _axes(3.2)
    grid = [[spots.get((column, row), 0) for column in range(across)] for row in range(down)]
    image = axes.imshow(grid, cmap=_HEAT, vmin=0, extent=(0, across, down, 0), interpolation="none")
    axes.axvline(across / 2, color=MUTED, linewidth=0.8)
    axes.set_title(_label(title, 50), loc="left", size=10, weight="bold")
    axes.set_xlabel(say("lab-direction"))
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set_visible(True)
    bar = axes.figure.colorbar(image, shrink=0.7, ticks=MaxNLocator(5, integer=True))
    bar.ax.yaxis.set_major_formatter(_numbers(say))
    return _svg(axes)
