"""Finds the texts in the source: those marked for translation, and those that bypass it."""

from collections.abc import Iterator
from pathlib import Path

from tools.texts import python, scripts, templates
from tools.texts.found import Found

SCANNERS = {".py": python.scan, ".html": templates.scan, ".js": scripts.scan}


def scan(folder: Path) -> Iterator[tuple[str, Found]]:
    """Each find, with its file's path below the folder."""
    for file in sorted(folder.rglob("*"), key=Path.as_posix):
        if scanner := SCANNERS.get(file.suffix):
            for found in scanner(file.read_text(encoding="utf-8")):
                yield file.relative_to(folder).as_posix(), found
