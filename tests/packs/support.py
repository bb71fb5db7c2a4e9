import io
import random
import secrets
import tomllib

from PIL import Image

from tests.server.players import ok

MOST_PACKS = 4
MOST_BYTES = 200_000


def image_file(size=(80, 60), colour="red", kind="PNG", mode="RGB", **options):
    stream = io.BytesIO()
    Image.new(mode, size, colour).save(stream, kind, **options)
    return stream.getvalue()


def noise_file(seed=0, side=700):
    stream = io.BytesIO()
    pixels = random.Random(seed).randbytes(side * side * 3)
    Image.frombytes("RGB", (side, side), pixels).save(stream, "BMP")
    return stream.getvalue()


def phone_photo(size=(4000, 3000)):
    """Stored on its side, as a phone does. Upright, it is tall, red above and blue below."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "Secret Camera"
    stream = io.BytesIO()
    image.save(stream, "JPEG", exif=exif)
    return stream.getvalue()


class Owner:
    """A player with a pack, which he may also reach `elsewhere`, through another process."""

    def __init__(self, client, elsewhere):
        self.client, self.elsewhere = client, elsewhere
        self.id = secrets.token_hex(8)
        self.path = f"/api/packs/{self.id}"
        ok(self.create(self.id))
        self.blank = self.open()["pack"]["document"]

    def create(self, pack_id, name="Mine"):
        return self.client.post(
            "/api/packs", params={"id": pack_id, "game": "kumite", "name": name}
        )

    def add_file(self, data, pack_id="imported", **query):
        return self.client.post("/api/packs/import", params={"id": pack_id, **query}, content=data)

    def add_picture(self, data):
        return self.client.post("/api/pictures", content=data)

    def open(self):
        return ok(self.client.get(self.path))

    def save(self, base, *, key=None, through=None, choices=None, chosen_at=None, **sections):
        query = {"base": base, "key": key or secrets.token_hex(8)}
        body = {"document": {**self.blank, **sections}}
        body |= {"choices": choices or {}, "chosen_at": chosen_at}
        return (through or self.client).put(self.path, params=query, json=body)

    def stored(self, **query):
        return tomllib.loads(self.elsewhere.get(f"{self.path}/text", params=query).text)

    def revisions(self):
        return ok(self.client.get(f"{self.path}/revisions"))

    def listed(self):
        return ok(self.elsewhere.get("/api/packs"))

    def write_draft(self, draft_id, serial, edits, **more):
        body = {"id": draft_id, "serial": serial, "key": "cards/+", "format": 1, "edits": edits}
        return self.client.post(f"{self.path}/drafts", json={**body, **more})

    def drafts(self):
        return [draft["edits"] for draft in ok(self.elsewhere.get(f"{self.path}/drafts"))]
