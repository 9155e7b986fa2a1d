"""Programs that some tests need. A missing one skips those tests, except in CI."""

import os
import shutil

import pytest


def lacking(what):
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing, and CI skips nothing", pytrace=False)
    pytest.skip(f"{what} is not installed")


def need(*names):
    """The path of the first of these programs that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or lacking(names[0])
