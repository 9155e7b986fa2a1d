"""The web application: all routes, behind the guard."""

from importlib import import_module

from fastapi import FastAPI
from starlette.types import ASGIApp

from phaseten.web.context import Site
from phaseten.web.errors import handle_errors
from phaseten.web.guards import Guard

ROUTERS = [
    "site",
    "table_api",
    "table_live",
    "table_coach",
    "home",
    "setup",
    "rules",
    "table_pages",
    "group_pages",
    "after_pages",
    "pads",
    "pad_pages",
    "pad_files",
    "history",
]


def create_api() -> FastAPI:
    # FastAPI's own documentation pages are left out, as they load scripts from a CDN.
    api = FastAPI(title="phaseten", version="1", docs_url=None, redoc_url=None)
    for name in ROUTERS:
        api.include_router(import_module(f"phaseten.web.routes.{name}").router)
    handle_errors(api)
    return api


def create_app(site: Site) -> ASGIApp:
    return Guard(create_api(), site)
