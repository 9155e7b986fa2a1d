"""Opening a database, SQLite or PostgreSQL, and bringing its tables up to date."""

import re
import sqlite3
import time
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, inspect, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from phaseten.rules.words import PhaseTenError, Words, words
from phaseten.store.schema import REVISION

MIGRATIONS = Path(__file__).parent / "migrations"
PATIENCE = 2  # seconds to wait for a lock, before players are told
MIGRATION_PATIENCE = 30


class BadDatabase(PhaseTenError):
    """A database that can't be used. It has not been changed."""

    def __init__(self, location: str, why: Words | str) -> None:
        reason = words("Can't open the database {name}: {why}", name=shown(location), why=why)
        super().__init__("bad_database", reason)
        self.why = why


def shown(location: str) -> str:
    """A database's location without its password."""
    return re.sub(r"(://[^:/@]*:).*(?=@)|(password=)[^&]*", r"\1\2***", location)


def cause(error: Exception) -> str:
    """The driver's own account of an error in one line. Later lines may quote data."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    original = error.orig if isinstance(error, DBAPIError) else error
    return " ".join(str(original).partition("\n")[0].split())


def open_database(location: str, *, create: bool = True) -> Engine:
    """An engine for a file's path or a URL, with tables as this release needs them."""
    url = _url(location)
    try:
        engine = _sqlite(location, url, create) if url.drivername == "sqlite" else _postgres(url)
        try:
            _prepare(engine, location)
        except BaseException:
            engine.dispose()
            raise
    except (DBAPIError, OSError) as error:
        raise BadDatabase(location, cause(error)) from None
    return engine


def is_sqlite(database: Engine | Connection) -> bool:
    return database.dialect.name == "sqlite"


def _url(location: str) -> URL:
    if "://" not in location:
        return URL.create("sqlite", database=str(Path(location).expanduser().absolute()))
    unknown = words("give a file's path, or an address that starts with postgresql://")
    try:
        url = make_url(location)
    except (ArgumentError, ValueError):
        raise BadDatabase(location, unknown) from None
    if url.drivername == "sqlite" and url.database:
        return _url(url.database)
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise BadDatabase(location, unknown)
    if not find_spec("psycopg"):
        raise BadDatabase(location, words("install phaseten[postgres] to use PostgreSQL"))
    return url.set(drivername="postgresql+psycopg")


def _sqlite(location: str, url: URL, create: bool) -> Engine:
    file = Path(url.database or "")
    if not file.exists():
        if not create:
            raise BadDatabase(location, words("there is no such file"))
        file.touch(mode=0o600)  # it holds everybody's cards
    engine = create_engine(url, connect_args={"timeout": PATIENCE}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")  # less loses commits at a power cut
        connection.execute("PRAGMA fullfsync = ON")  # macOS needs this as well

    return engine


def _postgres(url: URL) -> Engine:
    timeouts = {"connect_timeout": "5", "tcp_user_timeout": "10000"}
    timeouts |= {"keepalives_idle": "5", "keepalives_interval": "2", "keepalives_count": "3"}
    url = url.update_query_dict({**timeouts, **url.query})
    engine = create_engine(url, pool_pre_ping=True, pool_size=8, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # A node that freezes in mid-commit must not hold up the others.
        connection.execute(f"SET lock_timeout = '{PATIENCE}s'")
        connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        connection.commit()

    return engine


def _prepare(engine: Engine, location: str) -> None:
    """Migrate if need be. Another node may be doing the same, and then holds the lock."""
    give_up = time.monotonic() + MIGRATION_PATIENCE
    while True:
        try:
            with engine.connect() as connection:
                if _revision(connection, location) != REVISION:
                    migrate(connection)
                if is_sqlite(connection):
                    connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError as error:
            if not _is_locked(error) or time.monotonic() > give_up:
                raise
            time.sleep(0.05)


def _is_locked(error: OperationalError) -> bool:
    sqlite_code = getattr(error.orig, "sqlite_errorname", "")
    return sqlite_code.startswith("SQLITE_BUSY") or getattr(error.orig, "sqlstate", "") == "55P03"


def _revision(connection: Connection, location: str) -> str | None:
    tables = inspect(connection).get_table_names()
    if "alembic_version" not in tables:
        if tables and is_sqlite(connection):
            raise BadDatabase(location, words("it belongs to another program"))
        return None
    query = "SELECT version_num FROM alembic_version"
    revision: str | None = connection.exec_driver_sql(query).scalar()
    known = {file.name.partition("_")[0] for file in MIGRATIONS.glob("versions/*.py")}
    if revision not in known:
        raise BadDatabase(location, words("a newer release wrote it, so upgrade phaseten"))
    return revision


def migrate(connection: Connection) -> None:
    """Run all missing migrations in one transaction, one node at a time."""
    # Imported here, since most starts don't need it and it is slow to load.
    from alembic import command
    from alembic.config import Config

    lock = "BEGIN IMMEDIATE" if is_sqlite(connection) else "SELECT pg_advisory_xact_lock(10)"
    connection.exec_driver_sql(lock)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
    connection.commit()
