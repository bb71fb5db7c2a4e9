"""For working on the page: `python -m arbitro.server --port N` serves, and opens no browser."""

from argparse import ArgumentParser

from arbitro.server.launch import launch

parser = ArgumentParser(description=__doc__)
parser.add_argument("--port", type=int)
launch("127.0.0.1", parser.parse_args().port, None, (), "info", lambda at: print(at.address))
