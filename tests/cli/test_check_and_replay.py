import json
import subprocess
import sys
from pathlib import Path

import pytest

RECORDS = Path(__file__).parents[1] / "records"


def run(*arguments, given=b""):
    done = subprocess.run(
        [sys.executable, "-m", "phaseten", *map(str, arguments)], input=given, capture_output=True
    )
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def answers(output):
    return list(map(json.loads, output.splitlines()))


def test_check_tells_people_the_lay_down_or_what_is_lacking():
    assert "lay R3 B3 W / R7 G7 Y7. Left: S" in run("check", 1, "r3,b3", "w", "g7 y7 r7 s")[1]
    assert "2 cards are lacking" in run("check", "run 4", "R1", "R2")[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_check_reads_one_hand_a_line(encoding):
    lines = "r1 r2 r3\r\n\r\nR1, R2\r\n".encode(encoding)
    status, output, _ = run("check", "run 3", "-", "--json", given=lines)
    assert status == 0
    assert answers(output) == [{"lay": "lay R1 R2 R3", "short": 0}, {"lay": None, "short": 1}]


def test_check_names_a_bad_line_and_goes_on():
    lines = b"R13\n" + b"W " * 100_000 + b"\nR1\n"
    status, output, errors = run("check", 1, "-", "--json", given=lines)
    assert status == 1
    assert [answer.get("code") for answer in answers(output)] == ["not_a_card", "too_long", None]
    assert "Line 1: “R13” is not a card" in errors


def test_bad_input_and_bad_usage_have_their_own_exit_status():
    assert run("check", 11, "R1", "--json")[:2] == (1, "")
    assert run("check")[0] == run("nonsense")[0] == 2


def test_replay_answers_for_every_file_also_after_a_bad_one(tmp_path):
    files = [
        RECORDS / "bad-third-copy.json",
        tmp_path / "none",
        tmp_path,
        RECORDS / "tie-break.json",
    ]
    status, output, _ = run("replay", *files, "--json")
    bad, missing, folder, good = answers(output)
    assert status == 1
    assert (bad["ok"], bad["hand"], bad["move"]) == (False, 0, 2)
    assert (missing["hand"], missing["code"], folder["code"]) == (None, "unreadable", "unreadable")
    assert good == {"ok": True, "phases": [11, 11, 3], "scores": [5, 5, 50], "winners": [1]}


def test_replay_tells_people_the_standings_and_counts_from_one():
    _, output, errors = run("replay", RECORDS / "tie-break.json", RECORDS / "bad-take-skip.json")
    assert "First place: P1" in output
    assert "Hand 1, move 3 (“take S”): Nobody can take a Skip" in errors
