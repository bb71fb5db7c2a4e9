"""For `serve --bot tests.support.crashing_bot:Crasher`."""

from arbitro import Bot


class Crasher(Bot):
    def choose(self, view):
        raise KeyError("no such plan")
