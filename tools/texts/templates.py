"""Texts in Jinja templates: `_(...)` and `ngettext(...)`."""

import re
from collections.abc import Iterator
from html.parser import HTMLParser

from jinja2 import Environment, nodes

from tools.texts.found import HOLE, Found, loose, marked, shown

MARKS = {"_": 1, "ngettext": 2}
READ_ATTRIBUTES = re.compile(r"title|alt|placeholder|label|aria-(label|valuetext|\w*description)")
NOT_READ = ("script", "style", "code", "kbd")
JINJA = re.compile(
    r"\{% block (\w+_class|width|viewport) %\}.*?\{% endblock %\}"  # these fill an attribute
    r"|\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}",
    re.DOTALL,
)


def scan(source: str) -> Iterator[Found]:
    yield from _visit(Environment().parse(source))
    markup = _Markup()
    markup.feed(JINJA.sub(_blank, source))
    markup.close()
    yield from markup.found


def _blank(tag: re.Match[str]) -> str:
    return f" {HOLE} " + "\n" * tag[0].count("\n")


def _visit(node: nodes.Node) -> Iterator[Found]:
    inner = list(node.iter_child_nodes())
    match node:
        case nodes.Call(node=nodes.Name(name=name)) if name in MARKS:
            forms = [getattr(each, "value", None) for each in node.args[: MARKS[name]]]
            given = None if node.dyn_kwargs else {keyword.key for keyword in node.kwargs}
            yield from marked(node.lineno, forms, given)
            inner = [*node.args[MARKS[name] :], *node.kwargs]
        case nodes.Const(value=str(text)):
            yield from loose(node.lineno, text)
    for child in inner:
        yield from _visit(child)


class _Markup(HTMLParser):
    """The words that are left in a page once all of Jinja's tags are taken out."""

    def __init__(self) -> None:
        super().__init__()
        self.found: list[Found] = []
        self._read = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._read = tag not in NOT_READ
        for name, value in attrs:
            judge = shown if READ_ATTRIBUTES.fullmatch(name) else loose
            self.found += judge(self.getpos()[0], value or "")

    def handle_endtag(self, tag: str) -> None:
        self._read = True

    def handle_data(self, data: str) -> None:
        if self._read:
            self.found += shown(self.getpos()[0], data)
