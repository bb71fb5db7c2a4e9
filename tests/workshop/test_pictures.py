import base64
import io

import pytest
from PIL import Image

from arbitro.core.authoring.problems import ProblemsError
from arbitro.core.errors import ContentError
from arbitro.workshop.packs import complete_copy, load_pack, pack_text
from arbitro.workshop.pictures import LARGEST_PICTURE, MOST_PICTURES, prepare_picture
from arbitro.workshop.printing.pages import print_pages
from tests.packs.support import image_file, noise_file, phone_photo

HEADING = 'format = 1\ngame = "kumite"\nname = "Mine"\n'


def prepared(data):
    return Image.open(io.BytesIO(prepare_picture(data)))


def with_picture(data, entry="jab"):
    address = f"data:image/png;base64,{base64.b64encode(data).decode()}"
    return f'{HEADING}[pictures.cards]\n{entry} = "{address}" # Mine.\n'


def test_a_phones_photo_is_turned_upright_and_loses_its_metadata():
    image = prepared(phone_photo())
    assert (image.format, image.size) == ("WEBP", (480, 640))
    assert image.getpixel((240, 50)) == pytest.approx((255, 0, 0), abs=8)
    assert image.getpixel((240, 600)) == pytest.approx((0, 0, 255), abs=8)
    assert not image.getexif()


@pytest.mark.parametrize(
    ("options", "pixel"),
    [
        ({"kind": "JPEG", "mode": "CMYK", "colour": (0, 255, 255, 0)}, (255, 0, 0, 255)),
        ({"kind": "PNG", "mode": "I;16", "colour": 32768}, (128, 128, 128, 255)),
        ({"kind": "PNG", "mode": "LA", "colour": (255, 100)}, (255, 255, 255, 100)),
        ({"kind": "GIF"}, (255, 0, 0, 255)),
        ({"kind": "AVIF"}, (255, 0, 0, 255)),
        ({"kind": "PNG", "size": (30_000, 1)}, (255, 0, 0, 255)),
    ],
)
def test_every_usual_kind_of_image_keeps_its_colour(options, pixel):
    image = prepared(image_file(**options)).convert("RGBA")
    assert image.getpixel((0, 0)) == pytest.approx(pixel, abs=8)


def test_even_noise_fits_and_is_not_encoded_a_second_time():
    picture = prepare_picture(noise_file())
    assert len(picture) <= LARGEST_PICTURE
    assert prepare_picture(picture) == picture
    assert b"<script>" not in prepare_picture(picture + b"<script>")


@pytest.mark.parametrize(
    "data",
    [b"", b"<svg xmlns='http://www.w3.org/2000/svg'/>", image_file(kind="TIFF"), image_file()[:60]],
    ids=["empty", "svg", "tiff", "cut-short"],
)
def test_what_is_no_picture_is_refused(data):
    with pytest.raises(ContentError, match="not a picture"):
        prepare_picture(data)


@pytest.mark.parametrize("side", [9_000, 14_000])
def test_a_small_file_of_very_many_pixels_is_refused(side):
    with pytest.raises(ContentError, match="70 megapixels"):
        prepare_picture(image_file((side, side), 0, mode="1"))


def test_a_file_keeps_its_pictures_through_an_edit_and_prints_them():
    pack = load_pack(with_picture(image_file()))
    text = pack_text(pack.edited({**pack.document, "name": "Other"}))
    assert "# Mine." in text
    for again in (load_pack(text), load_pack(pack_text(complete_copy(pack)))):
        assert (again.pictures, again.picture_files) == (pack.pictures, pack.picture_files)
    assert pack.content.data == pack.house.content.data
    assert print_pages(pack, "en", own=True).count("data:image/webp") == 1


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        (with_picture(b"words"), "packs-not-a-picture", 5),
        (f'{HEADING}[pictures.cards]\njab = "jab.png"', "packs-picture-needs-data", 5),
        (f"{HEADING}[pictures.crads]", "workshop-unknown-key", 4),
        (f"{HEADING}pictures = 1", "workshop-needs-table", 4),
        ('"data:image/png;base64,"' * (MOST_PICTURES + 1), "packs-too-many-pictures", 0),
    ],
    ids=range(5),
)
def test_a_bad_picture_is_named_with_its_line(text, code, line):
    with pytest.raises(ProblemsError) as raised:
        load_pack(text)
    assert [(each.code, each.line) for each in raised.value.problems] == [(code, line)]


def test_a_picture_of_no_entry_is_left_out_with_a_note():
    pack = load_pack(with_picture(image_file(), "jabb"))
    assert (pack.pictures, [note.field for note in pack.notes("en")]) == (
        {},
        ["pictures.cards.jabb"],
    )
