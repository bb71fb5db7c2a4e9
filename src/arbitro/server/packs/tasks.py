"""What worker processes do with stored packs. Large answers leave as JSON text."""

from dataclasses import dataclass, replace
from typing import Any

from arbitro.core.authoring.problems import ProblemsError
from arbitro.core.basics import Json
from arbitro.core.errors import ContentError
from arbitro.server.http.errors import HttpError
from arbitro.server.packs.bodies import parsed
from arbitro.server.packs.models import (
    OpenPack,
    PackChanges,
    PackConflict,
    PackPart,
    PackSave,
    SharedPack,
)
from arbitro.server.packs.store import NewRevision, WithPictures
from arbitro.server.workshop.answers import built, problems_of, shown
from arbitro.workshop import packs
from arbitro.workshop.files import text_of
from arbitro.workshop.merging import Path, changed_paths, merge
from arbitro.workshop.packs import Pack
from arbitro.workshop.pictures import embed_pictures, hashes_in
from arbitro.workshop.printing.pages import print_pages

_LISTED_CHANGES = 6
_LISTED_WHEN_SHARED = 60


@dataclass(frozen=True)
class Latest:
    revision: int
    text: str


def _part(path: Path, *versions: Pack) -> PackPart:
    section, name = path[-2:] if len(path) > 1 else ("", "")
    entries = (pack.content.data.get(section, {}).get(name) for pack in versions)
    names = (entry["name"] for entry in entries if isinstance(entry, dict) and "name" in entry)
    return PackPart(path=list(path), name=next(names, None))


def _changes(before: Pack, after: Pack, most: int = _LISTED_CHANGES) -> PackChanges:
    paths = changed_paths(before.document, after.document)
    return PackChanges(
        parts=[_part(path, after, before) for path in paths[:most]], count=len(paths)
    )


def _value(pack: Pack, path: Path) -> Any:
    value: Any = pack.content.data if path[0] in pack.content.data else pack.document
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _first(pack: Pack, text: str) -> NewRevision:
    changes = _changes(packs.house_pack(pack.game, pack.name), pack)
    new = NewRevision.of(pack.game, pack.name, text, changes)
    return replace(
        new, picture_files={k: v for k, v in pack.picture_files.items() if k in new.hashes}
    )


def create(game_id: str, name: str) -> NewRevision:
    pack = packs.house_pack(game_id, name)
    return _first(pack, packs.pack_text(pack))


def import_file(data: bytes, file: str, name: str | None) -> NewRevision:
    """The owner's own text is kept, unless the pack is given another name."""
    pack = packs.load_pack(text_of(data, file), file)
    if name is None:
        return _first(pack, pack.source)
    pack = pack.edited({**pack.document, "name": name})
    return _first(pack, packs.pack_text(replace(pack, picture_files={})))


def open_pack(latest: Latest, language: str) -> str:
    try:
        pack = shown(packs.load_pack(latest.text), language)
    except ProblemsError as error:
        opened = OpenPack(revision=latest.revision, pack=None, problems=problems_of(error))
        return opened.model_dump_json()
    return OpenPack(revision=latest.revision, pack=pack).model_dump_json()


def resent(body: bytes, latest: Latest) -> str:
    return open_pack(latest, parsed(PackSave, body).language)


def _base_document(text: str | None) -> Json:
    """Without the revision that an edit began from, whatever differs is a conflict."""
    try:
        return {} if text is None else packs.load_pack(text).document
    except ContentError:
        return {}


def _merged(given: PackSave, mine: Pack, theirs: Pack, base: str | None, revision: int) -> Pack:
    choices = given.choices if given.chosen_at == revision else {}
    document, paths = merge(_base_document(base), mine.document, theirs.document, choices)
    if paths:
        conflicts = [
            PackConflict(
                **dict(_part(p, mine, theirs)), mine=_value(mine, p), theirs=_value(theirs, p)
            )
            for p in paths
        ]
        listed = [conflict.model_dump() for conflict in conflicts]
        raise HttpError(409, "packs-conflict", revision=revision, conflicts=listed)
    return packs.build_pack(document)


def save(body: bytes, latest: Latest, base: str | None) -> tuple[NewRevision | None, str]:
    """The revision to add, unless nothing changed, and the answer to give once it is stored."""
    given = parsed(PackSave, body)
    theirs = packs.load_pack(latest.text)
    pack = built(given.document).of_game(theirs.game)
    if merged := base != latest.text:
        pack = _merged(given, pack, theirs, base, latest.revision)
    new = None
    if (changes := _changes(theirs, pack)).count:
        text = packs.pack_text(replace(pack, source=latest.text))
        new = NewRevision.of(pack.game, pack.name, text, changes)
    revision = latest.revision + (new is not None)
    answer = OpenPack(revision=revision, pack=shown(pack, given.language), merged=merged)
    return new, answer.model_dump_json()


def restore(text: str, number: int) -> NewRevision:
    pack = packs.load_pack(text)
    return NewRevision.of(pack.game, pack.name, text, PackChanges(restored=number))


def describe_shared(text: str) -> str:
    pack = packs.load_pack(text)
    without_pictures = replace(pack, document={**pack.document, "pictures": {}})
    changes = _changes(
        packs.house_pack(pack.game, pack.name), without_pictures, _LISTED_WHEN_SHARED
    )
    return SharedPack(
        game=pack.game, name=pack.name, text=text, changes=changes, pictures=hashes_in(text)
    ).model_dump_json()


def export(whole: bool, stored: WithPictures) -> bytes:
    text, files = stored
    if whole:
        text = packs.pack_text(packs.complete_copy(packs.load_pack(text)))
    return embed_pictures(text, files).encode()


def print_pack(language: str, side: str | None, own: bool, stored: WithPictures) -> bytes:
    text, files = stored
    pack = replace(packs.load_pack(text), picture_files=files)
    side = side and packs.find_side(pack.content, side)
    return print_pages(pack, language, side, None, own).encode()
