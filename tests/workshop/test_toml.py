import tomllib

import pytest

from arbitro.core.toml_files import TomlError, comments, parse_toml
from arbitro.workshop.toml_text import written

DEEP = ".".join("a" * 200_000)


@pytest.mark.parametrize(
    "line",
    [
        f"{DEEP} = 1",
        f"[{DEEP}]",
        f"x = {{{DEEP} = 1}}",
        f'x = ["#", {{ {DEEP} = 1}}]',
        '"a" . ' * 999 + "b = 1",
    ],
    ids=range(5),
)
def test_a_deep_key_is_refused_wherever_it_stands(line):
    with pytest.raises(TomlError, match="Line 2: this is nested too deeply"):
        parse_toml(f"b = '''\"'''\n{line}")


@pytest.mark.parametrize(
    "form", ['x = "%s"', "x = '%s'", 'x = """\n""%s"""', "x = '''\n%s'''", "# %s", 'x = "\\"%s"']
)
def test_dots_in_a_text_or_a_comment_are_no_key(form):
    assert parse_toml(form % DEEP) == tomllib.loads(form % DEEP)


AFTER = {
    "name": "B",
    "house": 2,
    "cards": {
        "a": {"cost": 2, "name": {"en": "A", "es": "Á"}},
        "c": {"effects": [{"n": 1}, {"n": 2}]},
    },
    "rules": {"rounds": 3},
}
LAYOUTS = {
    "tables": 'name = "A" # 1\n# 2\n[cards.a]\ncost = 1 # 3\n[cards.b]\ncost = 1\n',
    "scattered": 'name = "A" # 1\n[cards.a]\n# 2\n[rules]\nrounds = 3\n[cards.b]\ncost = 1\n',
    "inline": 'name = "A" # 1\n[cards]\na = { cost = 1 } # 2\nb = { cost = 1 }\n',
    "all inline": 'name = "A"\ncards = { a = { cost = 1 } } # 1\n',
    "dotted": '# 1\nname = "A"\ncards.a.cost = 1 # 2\ncards.b.cost = 1\n',
    "arrays of tables": 'name = "A"\n# 1\n[[cards.c.effects]]\nn = 5\n[cards.a]\ncost = 1 # 2\n',
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_an_edit_keeps_the_comments_however_the_file_is_laid_out(layout):
    text = written(AFTER, LAYOUTS[layout])
    assert (tomllib.loads(text), comments(text)) == (AFTER, comments(LAYOUTS[layout]))
