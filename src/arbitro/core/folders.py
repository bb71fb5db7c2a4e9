"""Where the user's data is kept."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("ARBITRO_HOME") or platformdirs.user_data_dir("arbitro", False)
    return Path(chosen).expanduser()
