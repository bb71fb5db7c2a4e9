"""A QR code in the terminal."""

import sys

# By the upper and the lower module, of which 1 is dark.
_BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}
_BLACK_ON_WHITE, _RESET = "\x1b[30;107m", "\x1b[0m"


def show_qr_code(text: str) -> None:
    """In colours of its own, since many cameras do not read a light code on a dark ground."""
    import segno

    rows = [tuple(row) for row in segno.make_qr(text).matrix_iter(border=4)]
    start, end = (_BLACK_ON_WHITE, _RESET) if sys.stdout.isatty() else ("", "")
    for upper, lower in zip(rows[::2], rows[1::2], strict=False):
        print(start + "".join(_BLOCKS[pair] for pair in zip(upper, lower, strict=True)) + end)
