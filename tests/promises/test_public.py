"""A program that was written against any release keeps working."""

from contextlib import closing

import pytest

import phaseten
from phaseten.cli import check
from tests.promises import public
from tests.promises.releases import FOLDERS, Release
from tests.support.server import Server


@pytest.fixture(scope="module")
def facts(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("public"))) as server:
        return public.facts(Release(FOLDERS[0], server))


def test_all_that_was_public_is_unchanged_and_all_that_is_public_is_pinned(facts):
    assert sorted(public.pinned() - facts) == [], "this breaks programs"
    assert sorted(facts - public.pinned()) == [], "pin it: python -m tests.promises.public"


@pytest.mark.parametrize(
    "changed",
    [lambda cards, phase: 0, lambda phase, hand: 0, lambda phase, cards, wilds: 0],
    ids=["reordered", "renamed", "needs more"],
)
def test_a_changed_signature_is_noticed(monkeypatch, changed):
    monkeypatch.setattr(phaseten, "lacking", changed)
    promised = {line for line in public.pinned() if line.startswith("phaseten.lacking ")}
    assert promised - set(public.python())


def test_a_flag_that_has_gone_is_noticed(monkeypatch):
    monkeypatch.setattr(check, "command", lambda phase, cards: None)
    assert "phaseten check takes --json = False" in public.pinned() - set(public.commands())
