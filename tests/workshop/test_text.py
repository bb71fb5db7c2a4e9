import pytest

from arbitro.core.errors import ArbitroError
from arbitro.core.spreadsheets import unescaped, write_csv
from arbitro.core.text import decode

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    ["2 Jab", "Desvío", "Kárate", "2 Ñu\n", "¿Qué? 6” – €", "2 Jab\n" * 40_000 + "1 Revés"],
    ids=lambda text: text[:8],
)
def test_text_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_line_ends_and_the_end_of_file_mark_are_dropped():
    assert decode(b"a\r\nb\rc\r\r\nd\n\x1a") == "a\nb\nc\nd\n"
    assert decode(b"") == ""


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\x00", b"a\x81b", b"\xef\xbb\xbfa\xf1a", b"\xff\xfea"]
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(ArbitroError, match="not text"):
        decode(data)


def test_csv_has_the_separator_and_the_decimal_mark_of_its_language():
    rows = [["ñ", 12345, -0.25, 1 / 3, -1e-9, 2.0]]
    assert write_csv(rows, "en").decode() == "\ufeffñ,12345,-0.25,0.333333,0,2\r\n"
    assert write_csv(rows, "es").decode() == "\ufeffñ;12345;-0,25;0,333333;0;2\r\n"


@pytest.mark.parametrize("text", ["=1+1", " @a", "-2", "'=a", "＋1", "\tx"])
def test_no_text_becomes_a_formula_and_all_of_it_reads_back(text):
    cell = write_csv([[text]], "en").decode("utf-8-sig").removesuffix("\r\n")
    assert cell == f"'{text}"
    assert unescaped(cell) == text
