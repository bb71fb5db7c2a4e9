"""`python -m arbitro.server.openapi` prints the document from which the page's types are made."""

import json
import sys

from arbitro.server.app import create_app

if __name__ == "__main__":
    json.dump(create_app().openapi(), sys.stdout, indent=1)
