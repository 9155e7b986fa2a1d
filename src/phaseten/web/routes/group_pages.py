"""A group's lasting page: its newest table, its past games and its wins."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from phaseten.rules.house_words import differences
from phaseten.tables import groups
from phaseten.web.context import hub_of
from phaseten.web.identity import browser_of, visitor
from phaseten.web.limits import spend
from phaseten.web.rendering import page

router = APIRouter(include_in_schema=False)


@router.get("/g/{id}")
async def group_page(request: Request, id: str) -> Response:
    language = visitor(request).language
    group = await groups.overview(hub_of(request), id, browser_of(request), language)
    return page(
        request,
        "group.html",
        group=group,
        people=[
            {"name": name, "level": level}
            for name, level in zip(group.current.names, group.current.levels, strict=True)
        ],
        winners=lambda game: [game.names[seat] for seat in game.winners],
        differences=[language.say(sentence) for sentence in differences(group.rules)],
    )


@router.post("/g/{id}")
async def next_game(request: Request, id: str) -> Response:
    spend(request, "rooms")
    table = await groups.play_again(hub_of(request), id, browser_of(request))
    return RedirectResponse(f"/t/{table}", 303)
