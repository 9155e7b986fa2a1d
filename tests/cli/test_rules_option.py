import pytest

from phaseten import Malformed, Rules
from phaseten.cli.rules_option import MOST_BYTES, read_rules


@pytest.mark.parametrize(
    ("given", "rules"),
    [
        ("classic", Rules()),
        ("Ten hands", Rules(advance="always")),
        ("master", Rules(phases="master")),
        ("masters", Rules(order="free", save_pile=True, skips=2)),
        (' {"wilds": 3}', Rules(wilds=3)),
    ],
)
def test_names_and_json(given, rules):
    assert read_rules(given) == rules


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_notepad_saves_it(tmp_path, encoding):
    file = tmp_path / "ours.json"
    file.write_bytes('{\r\n"skip": "next"\r\n}\r\n'.encode(encoding))
    assert read_rules(str(file)) == Rules(skip="next")


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("quik", "neither a file"),
        ("{wilds: 3}", "not valid JSON"),
        ('{"jokers": 3}', "no house rule called “jokers”"),
        ("[" * 5000, "not valid JSON"),
        ("masters", "two to 4 players"),
    ],
    ids=range(5),
)
def test_bad_rules_are_refused_with_the_cause(given, cause):
    with pytest.raises(Malformed, match=cause):
        read_rules(given, players=5)


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "big").write_text(" " * MOST_BYTES + "{}")
    with pytest.raises(Malformed, match="at most 64 KB"):
        read_rules(str(tmp_path / "big"))
