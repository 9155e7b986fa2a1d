"""Each way to install gives a phaseten that works outside the checkout."""

import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tests.support.needs import lacking, need
from tests.support.server import Server
from tests.support.tables import ok, play_hand, started

ROOT = Path(__file__).parents[1]


def run(*command, folder):
    done = subprocess.run(list(map(str, command)), cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def check_it_plays(python, folder):
    where = run(python, "-c", "import phaseten; print(phaseten.__file__)", folder=folder)
    assert Path(where.strip()).is_relative_to(python.parents[1])
    assert "Yes" in run(python.with_name("phaseten"), "check", "set 2", "R1 W", folder=folder)
    server = Server(folder, env={"PYTHONPATH": ""})
    server.python = python
    try:
        (me,) = started(server.start(), people=1, bots=["hard"])
        assert play_hand([me])["step"] == "scored"
        assert len(ok(me.get("/record"))["hands"]) == 1
        assert "žolík" in server.http.get("/rules", headers={"Accept-Language": "cs"}).text.lower()
        assert b"/FontFile2" in server.http.get("/pad/blank.pdf").content
    finally:
        server.close()


@pytest.mark.timeout(600)
def test_the_wheel_the_source_archive_and_a_git_url_each_install_and_play(tmp_path, monkeypatch):
    need("git")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # compile the libraries only once
    if not (ROOT / ".git").exists():
        lacking("a git checkout")
    run(sys.executable, "-m", "build", "--no-isolation", "-o", tmp_path, ROOT, folder=tmp_path)
    (wheel,), (archive,) = tmp_path.glob("*.whl"), tmp_path.glob("*.tar.gz")
    venv.create(tmp_path / "venv", symlinks=sys.platform != "win32")
    python = next((tmp_path / "venv").glob("*/python" + ".exe" * (sys.platform == "win32")))
    install = [sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-compile"]

    for number, source in enumerate([wheel, archive, f"git+{ROOT.as_uri()}"]):
        again = ["--force-reinstall", "--no-deps"] if number else []
        run(*install, *again, source, folder=tmp_path)
        (tmp_path / str(number)).mkdir()
        check_it_plays(python, tmp_path / str(number))
