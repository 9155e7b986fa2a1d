"""The `--db` flag, which all commands that use the server's games share."""

from typing import Annotated

import typer
from platformdirs import user_data_path

from phaseten.store.database import BadDatabase, cause

Database = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="PHASETEN_DB",
        metavar="PATH_OR_URL",
        help="A SQLite file or a postgresql:// address. By default, a file in your data folder.",
    ),
]


def located(db: str | None) -> str:
    if db:
        return db
    folder = user_data_path("phaseten", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadDatabase(str(folder), cause(error)) from None
    return str(folder / "phaseten.db")
