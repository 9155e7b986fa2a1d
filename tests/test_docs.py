"""The manual's examples run, its commands exist, and its links lead somewhere."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest
from typer.main import get_command

from phaseten import cli
from tests.support.commands import phaseten

ROOT = Path(__file__).parents[1]
PAGES = {
    page: page.read_text(encoding="utf-8") for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}


def blocks(kind, *pages):
    pattern = re.compile(f"```{kind}\n(.*?)```", re.DOTALL)
    return [block for page in pages or sorted(PAGES) for block in pattern.findall(PAGES[page])]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", PAGES[page], re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_ten_lines_in_the_readme_play_a_game(capsys):
    (example,) = blocks("python", ROOT / "README.md")
    assert len(example.splitlines()) <= 10
    exec(example, {})
    assert re.fullmatch(r"(Ada|Ben) wins: \[\d+, \d+\]\n", capsys.readouterr().out)


def test_the_python_sessions_give_what_they_show():
    sessions = doctest.DocTestParser().get_doctest("".join(blocks("pycon")), {}, "docs", None, 0)
    result = doctest.DocTestRunner().run(sessions)
    assert result.attempted > 0 == result.failed


@pytest.mark.parametrize(
    ("command", "shown"), re.findall(r"^\$ (.*)\n([^$]*)", "".join(blocks("console")), re.MULTILINE)
)
def test_a_command_prints_what_is_shown(command, shown, tmp_path):
    (tmp_path / "sheet.csv").write_text(blocks("csv")[0], encoding="utf-8")
    shutil.copytree(ROOT / "tests" / "records", tmp_path / "tests" / "records")
    assert phaseten(*shlex.split(command)[1:], cwd=tmp_path).stdout == shown


def test_every_other_command_is_understood():
    commands = get_command(cli.build()).commands
    targets = re.search(r"\.PHONY: (.*)", (ROOT / "Makefile").read_text())[1].split()
    lines = [shlex.split(line, comments=True) for line in "".join(blocks("sh")).splitlines()]
    for program, first, *rest in filter(lambda words: len(words) > 1, lines):
        if program == "phaseten":
            name, arguments = (first, rest) if first in commands else ("serve", [first, *rest])
            commands[name].make_context(name, arguments)
    for text in PAGES.values():
        assert set(re.findall(r"(?:^|`)make (\w+)", text, re.MULTILINE)) <= set(targets)


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")([^)"\s]+)', PAGES[page]):
        path, _, anchor = link.partition("#")
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\]\((docs/[\w-]+\.md)\)", PAGES[ROOT / "README.md"]))
    assert listed == {f"docs/{page.name}" for page in ROOT.glob("docs/*.md")}
