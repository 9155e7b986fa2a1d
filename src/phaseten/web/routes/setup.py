"""Opening a table: in one tap, from the set-up page, or for the tutorial."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from phaseten.rules.house import CLASSIC_RULES, Rules
from phaseten.rules.words import Malformed
from phaseten.tables import opening
from phaseten.tables.seats import BOT_NAMES
from phaseten.web.context import hub_of
from phaseten.web.identity import browser_of, visitor
from phaseten.web.limits import spend
from phaseten.web.remembered import Choice, remember_choice, remembered_choice
from phaseten.web.rendering import json_response, page
from phaseten.web.rule_choices import choices, described
from phaseten.web.rule_links import rules_of

router = APIRouter(include_in_schema=False)


@router.post("/play")
async def play_now(request: Request) -> Response:
    table = await _open(request, remembered_choice(request, "play"))
    return RedirectResponse(f"/t/{table}", 303)


@router.get("/learn")
async def learn(request: Request) -> Response:
    spend(request, "rooms")
    table = await opening.open_tutorial(hub_of(request), browser_of(request))
    return RedirectResponse(f"/t/{table}", 303)


@router.get("/new")
@router.get("/invite")
async def setup_page(request: Request) -> Response:
    choice = remembered_choice(request, request.url.path.strip("/"))
    problem = None
    try:
        rules = rules_of(request.query_params) or Rules.parse(choice.rules)
    except Malformed as error:
        rules, problem = CLASSIC_RULES, error.reason
    language = visitor(request).language
    data: dict[str, Any] = {
        "setup": choice.model_dump(),
        "choices": choices(language),
        "chosen": described(rules, language),
        "bot_names": BOT_NAMES,
    }
    return page(request, "setup.html", data=data, problem=problem)


@router.post("/api/setups")
async def open_chosen(request: Request, choice: Choice) -> Response:
    response = json_response({"id": await _open(request, choice)})
    remember_choice(response, choice)
    return response


async def _open(request: Request, choice: Choice) -> str:
    spend(request, "rooms")
    host, *others = choice.players
    setup = opening.Setup(
        name=host.name,
        seats=["human", *(other.level or "local" for other in others)],
        names=[other.name for other in others if not other.level],
        starts=[player.start for player in choice.players],
        rules=Rules.parse(choice.rules),
        timer=choice.timer,
        hints=choice.hints,
    )
    return await opening.open_table(hub_of(request), browser_of(request), setup)
