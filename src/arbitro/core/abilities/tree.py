"""Abilities as the runtime reads them. They are built once, on load, and never change."""

from collections.abc import Callable
from typing import Any

from arbitro.core.abilities import grammar
from arbitro.core.abilities.words import Word
from arbitro.core.basics import Json


class Node:
    """A word with a value for each parameter: a plain one, a node, a list of nodes or None."""

    def __init__(self, word: Word, args: list[Any], key: str) -> None:
        self.word = word
        self.args = args
        self.key = key
        """Its path in the content, such as `cards.jab.0.do.1`."""
        self.passed: list[Any] = [args[at] for at in word.passed]
        self.who = self.child("who") if "who" in word.places else None
        self.mine = self.who is not None and self.who.word is grammar.YOU
        self.children: list[Node] = []
        for arg in args:
            if isinstance(arg, Node):
                self.children.append(arg)
            elif isinstance(arg, list):
                self.children.extend(arg)
        self.needy: bool = bool(word.needs) or any(child.needy for child in self.children)
        """Whether it can be read only at its own moment."""
        given = self.arg("amount") if "amount" in word.places else 1
        self.counted: Node | None = given if isinstance(given, Node) else None
        self.amount: int = given if isinstance(given, int) else 0

    def arg(self, name: str) -> Any:
        return self.args[self.word.places[name]]

    def child(self, name: str) -> "Node | None":
        child: Node | None = self.arg(name)
        return child

    def node(self, name: str) -> "Node":
        node: Node = self.arg(name)
        return node

    def nodes(self, name: str) -> "list[Node]":
        nodes: list[Node] = self.arg(name) or []
        return nodes

    def walk(self) -> "list[Node]":
        found = [self]
        for child in self.children:
            found.extend(child.walk())
        return found


def fits(word: Word, passed: list[Any], about: Any) -> bool:
    """Whether a trigger or a modifier, so narrowed, is meant for this occasion."""
    function: Callable[..., Any] | None = word.function
    if function is None:
        return True
    # Compiled, a call with a fixed number of arguments is several times quicker.
    return bool(function(about, passed[0]) if len(passed) == 1 else function(about, *passed))


class Ability:
    """A whole ability, or what `next` or `whenever` leaves waiting."""

    def __init__(self, entry: "Entry", node: Node) -> None:
        whole = node.word is grammar.ABILITY
        self.entry = entry
        self.node = node
        self.key = node.key
        self.trigger = node.child("when")
        self.condition = node.child("if")
        self.effects = node.nodes("do")
        self.costs: list[Node] = node.nodes("cost") if whole else []
        self.optional: bool = whole and (node.arg("may") or bool(self.costs))
        self.repeat: int = node.arg("repeat") if whole else 1
        self.limit: int = (node.arg("limit") or 0) if whole else 0
        self.period: str = node.node("per").word.name if whole else ""
        self.apart = False
        """A game sets this to offer it in a prompt of its own. Then `fire` passes over it."""


class Entry:
    """The abilities of one card, skill, set play, trait or team.

    `tag` is the game's own, for `Host.works`. A `shared` entry is one for the whole side, though
    several pieces bear it: it answers a moment once, and they share its limits.
    """

    def __init__(self, section: str, id: str, nodes: list[Node], tag: str, shared: bool) -> None:
        self.id = id
        self.key = f"{section}.{id}"
        self.tag = tag
        self.shared = shared
        self.abilities: list[Ability] = []
        self.delayed: list[Ability] = []
        self.on_play: list[Ability] = []
        self.lasting: list[Ability] = []
        """Those that a card keeps in force once it is played."""
        self.requirement: Ability | None = None
        self.window: Node | None = None
        """The trigger that a card is played in answer to, if there is one."""
        self.settled = False
        for node in nodes:
            self._add(Ability(self, node))

    def _add(self, ability: Ability) -> None:
        self.abilities.append(ability)
        trigger = ability.trigger
        if trigger is not None and trigger.word is grammar.TO_PLAY:
            self.requirement = ability
            self.window = trigger.child("on")
        elif trigger is not None and trigger.word is grammar.PLAY:
            self.on_play.append(ability)
        else:
            self.lasting.append(ability)
        for node in ability.node.walk():
            if node.word is grammar.NEXT or node.word is grammar.WHENEVER:
                self.delayed.append(Ability(self, node))
            self.settled = self.settled or node.word is grammar.SETTLED


def grown(words: dict[str, Word], word: Word, data: Json, key: str) -> Node:
    """The node for data that has been checked."""
    args: list[Any] = []
    for param in word.params:
        value = data.get(param.name, param.default)
        path = f"{key}.{param.name}"
        if isinstance(value, dict):
            value = grown(words, words[value["word"]], value, path)
        elif isinstance(value, list):
            items: list[Json] = value
            value = [
                grown(words, words[item["word"]], item, f"{path}.{at}")
                for at, item in enumerate(items)
            ]
        args.append(value)
    return Node(word, args, key)
