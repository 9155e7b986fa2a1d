"""What a browser chose last time. It is kept in cookies, which outlast a script's storage."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from typing import Annotated, Any
from urllib.parse import quote, unquote

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response

from phaseten.pad.names import player_name
from phaseten.rules.house import Rules
from phaseten.rules.words import PhaseTenError
from phaseten.tables.lobby import check_phase, check_timer
from phaseten.tables.seating import check_size
from phaseten.tables.seats import Level
from phaseten.web.identity import COOKIE_LIFE
from phaseten.web.limits import BODY_BYTES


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
        remember(response, "phaseten-name", player_name(name))


def remembered_name(request: Request) -> str:
    try:
        return player_name(unquote(request.cookies.get("phaseten-name", "")))
    except PhaseTenError:
        return ""


def remember_choice(response: Response, choice: Choice) -> None:
    kept = choice.model_copy(update={"rules": Rules.parse(choice.rules).changes()})
    # Packed, so that long lists of phases stay within a proxy's limit on headers.
    packed = zlib.compress(kept.model_dump_json(exclude_defaults=True).encode())
    pages = ["invite"] if choice.invite else ["new", "play"] if choice.alone else ["new"]
    for page in pages:
        remember(response, f"phaseten-{page}", urlsafe_b64encode(packed).decode())
    remember_name(response, choice.players[0].name)


def remembered_choice(request: Request, page: str) -> Choice:
    """The last choice for "play" (the one tap), "new" or "invite", or else the usual one."""
    try:
        choice = _unpack(request.cookies[f"phaseten-{page}"])
    except (KeyError, ValueError, zlib.error):
        invite = page == "invite"
        rivals = [] if invite else [Player(level="normal"), Player(level="normal")]
        choice = Choice(invite=invite, players=[Player(), *rivals], hints=not invite)
    choice.players[0].name = remembered_name(request)
    return choice


def _unpack(cookie: str) -> Choice:
    """Refuses a choice that no table could be opened with, as another release may have left."""
    text = zlib.decompressobj().decompress(urlsafe_b64decode(unquote(cookie)), BODY_BYTES)
    choice = Choice.model_validate_json(text)
    rules = Rules.parse(choice.rules)
    check_size(rules, len(choice.players))
    check_timer(choice.timer)
    for player in choice.players:
        check_phase(rules, player.start)
    return choice
