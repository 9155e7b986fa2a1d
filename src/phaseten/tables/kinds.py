"""Every kind of room that the hub serves."""

from typing import Any

from phaseten.tables.live import Kind

KINDS: list[Kind[Any]] = []
