"""Texts in JavaScript: `t(...)` and `tn(...)`."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from pygments.lexers.javascript import JavascriptLexer
from pygments.token import Comment, String

from tools.texts.found import HOLE, Found, loose, marked, shown

MARKS = {"t": 1, "tn": 2}
OPEN, CLOSE = ("(", "[", "{", "${"), (")", "]", "}")
# What comes just before a text that people read, and before one that they don't.
READ = re.compile(r'((textContent|innerText|title|alt|placeholder|label) [=:]|"aria-label" [:,])$')
NOT_READ = re.compile(r"(Error|console \. \w+) \($")


class Token(NamedTuple):
    line: int
    source: str
    text: str | None = None  # a string's value
    inside: int = 0  # how many tokens just before a template string are those of its expressions


def scan(source: str) -> Iterator[Found]:
    tokens = _tokens(source)
    taken = set()
    for place, (line, word, text, inside) in enumerate(tokens):
        begin = place - inside
        before = " ".join(token.source for token in tokens[max(0, begin - 4) : begin])
        if word in MARKS and tokens[place + 1].source == "(" and not before.endswith("function"):
            count = MARKS[word]
            arguments = _items(tokens, place + 1)
            forms = [each[0].text if len(each) == 1 else None for each in arguments[:count]]
            yield from marked(line, forms, _names(arguments[2 * count - 1 :]))
            taken |= {place + 2 * form + 2 for form in range(count)}
        elif text and place not in taken and not NOT_READ.search(before):
            yield from (shown if READ.search(before) else loose)(line, text)


def _tokens(source: str) -> list[Token]:
    """The code without its comments. A template string comes after the expressions in it."""
    line = 1
    tokens: list[Token] = []
    templates: list[str] = []
    starts: list[int] = []
    depth = 0  # of `${`
    for _, kind, word in JavascriptLexer().get_tokens_unprocessed(source):
        if kind in String.Backtick and word == "`":
            if len(templates) == depth:
                templates.append("")
                starts.append(len(tokens))
            else:
                tokens.append(Token(line, "`", templates.pop(), len(tokens) - starts.pop()))
        elif kind in String.Backtick:
            templates[-1] += word
        elif kind in String.Interpol:
            depth += 1 if word == "${" else -1
            templates[-1] += HOLE * (word == "}")
            tokens.append(Token(line, word))
        elif kind in String.Double or kind in String.Single:
            tokens.append(Token(line, word, ast.literal_eval(re.sub(r"\\u\{\w+\}", "?", word))))
        elif kind not in Comment and word.strip():
            tokens.append(Token(line, word.strip()))
        line += word.count("\n")
    return tokens


def _items(tokens: list[Token], start: int) -> list[list[Token]]:
    """What stands between the commas of the bracket that opens at `start`."""
    items: list[list[Token]] = [[]]
    depth = 0
    for token in tokens[start + 1 :]:
        depth += (token.source in OPEN) - (token.source in CLOSE)
        if depth < 0:
            break
        if token.source == "," and not depth:
            items.append([])
        else:
            items[-1].append(token)
    return [item for item in items if item]


def _names(values: list[list[Token]]) -> set[str] | None:
    """The keys of the values, if they are written out."""
    if not values:
        return set()
    if values[0][0].source != "{":
        return None
    names = {item[0].source for item in _items(values[0], 0)}
    return None if names & {".", "..."} else names
