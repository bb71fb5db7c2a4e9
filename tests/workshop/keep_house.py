"""`python -m tests.workshop.keep_house` stores today's house content as an edition, if it is new.

Run it for each release, so that the packs made with that release can always fall back on it.
"""

import json

from arbitro.games import GAME_IDS, find_game
from arbitro.workshop.houses import editions_folder, houses


def keep(game):
    path = editions_folder(game) / f"{houses(game)[0].edition}.json"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        text = json.dumps(game.house.to_json(), ensure_ascii=False, separators=(",", ":"))
        path.write_text(text + "\n", encoding="utf-8")
        print(path)


if __name__ == "__main__":
    for game_id in GAME_IDS:
        keep(find_game(game_id))
