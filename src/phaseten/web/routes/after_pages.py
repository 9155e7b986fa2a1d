"""The pages for after a game: every hand face up, and the coach's review."""

from fastapi import APIRouter, Request, Response

from phaseten.tables.live import Json
from phaseten.web.rendering import page
from phaseten.web.routes.table_pages import snapshot_for

router = APIRouter(include_in_schema=False)


@router.get("/t/{id}/replay")
async def replay_page(request: Request, id: str) -> Response:
    return _after(request, "replay.html", await snapshot_for(request, id))


@router.get("/t/{id}/review")
async def review_page(request: Request, id: str) -> Response:
    return _after(request, "review.html", await snapshot_for(request, id))


def _after(request: Request, template: str, table: Json) -> Response:
    over = table["view"]["step"] == "over"
    if not (over and table["mine"]):
        return page(request, "not_yet.html", 403, id=table["id"], over=over)
    seats = [{key: seat[key] for key in ("name", "level", "face")} for seat in table["seats"]]
    return page(request, template, data={"id": table["id"], "seats": seats, "mine": table["mine"]})
