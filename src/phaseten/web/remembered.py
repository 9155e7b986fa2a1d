"""What a browser chose last time. It is kept in cookies, which outlast a script's storage."""

import json
from typing import Annotated, Any
from urllib.parse import quote, unquote

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response

from phaseten.rules.house import Rules
from phaseten.tables.seats import Level
from phaseten.web.identity import COOKIE_LIFE
from phaseten.web.limits import NAME_LENGTH


class Player(BaseModel):
    name: str = ""
    level: Level | None = None
    start: int = 1


class Choice(BaseModel):
    """All that the set-up page asks. With `invite`, the others join by a link."""

    invite: bool = False
    players: Annotated[list[Player], Field(min_length=1, max_length=6)]
    rules: dict[str, Any] = {}
    hints: bool = True
    timer: int = 0

    @property
    def alone(self) -> bool:
        """Whether it is one person against bots."""
        return not self.invite and all(player.level for player in self.players[1:])


def remember(response: Response, name: str, text: str) -> None:
    response.set_cookie(name, quote(text, safe=""), max_age=COOKIE_LIFE, httponly=True)


def remember_name(response: Response, name: str) -> None:
    if name.strip():
        remember(response, "phaseten-name", name.strip())


def remembered_name(request: Request) -> str:
    return unquote(request.cookies.get("phaseten-name", ""))[:NAME_LENGTH]


def remember_choice(response: Response, choice: Choice) -> None:
    form = choice.model_dump(exclude_defaults=True) | {"rules": Rules.parse(choice.rules).changes()}
    text = json.dumps(form, separators=(",", ":"), ensure_ascii=False)
    remember(response, "phaseten-invite" if choice.invite else "phaseten-new", text)
    if choice.alone:
        remember(response, "phaseten-play", text)
    remember_name(response, choice.players[0].name)


def remembered_choice(request: Request, page: str) -> Choice:
    """The last choice for "play" (the one tap), "new" or "invite", or else the usual one."""
    invite = page == "invite"
    try:
        choice = Choice.model_validate_json(unquote(request.cookies[f"phaseten-{page}"]))
        Rules.parse(choice.rules)
    except (KeyError, ValueError):
        rivals = [] if invite else [Player(level="normal"), Player(level="normal")]
        choice = Choice(invite=invite, players=[Player(), *rivals], hints=not invite)
    choice.players[0].name = remembered_name(request)
    return choice
