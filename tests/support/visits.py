"""Getting to the pages around the table, quickly: through the routes that those pages use."""

from playwright.sync_api import expect

from phaseten.bots.normal import normal
from tests.support.server import wait_for

LONG = "Maximiliane-Theodora von Hohenzollernsch"
HOSTILE = '<img src=x onerror="alert(1)">'
ARABIC = "عبد الرحمن بن خالد"

expect.set_options(timeout=30_000)


def button(scope, name):
    return scope.get_by_role("button", name=name)


def link(scope, name):
    return scope.get_by_role("link", name=name)


def sheet(page):
    """The sheet on top."""
    return page.get_by_role("dialog").last


def seat_names(page):
    return page.locator(".seat-tile .name")


def become(page, client, url):
    """Give a page the identity of a `server.browser()`, and open the address."""
    cookies = [{"name": name, "value": value, "url": url} for name, value in client.cookies.items()]
    page.context.add_cookies([cookie | {"url": "/".join(url.split("/")[:3])} for cookie in cookies])
    page.goto(url)
    return page


def checked(response):
    assert response.status_code == 200, response.text
    return response.json()


def open_table(client, name="Ada", *levels, **choice):
    """A lobby or, with bots, a dealt game."""
    players = [{"name": name}, *({"level": level} for level in levels)]
    body = {"invite": not levels, "players": players, **choice}
    return checked(client.post("/api/setups", json=body))["id"]


def act(client, table, do, **fields):
    return checked(client.post(f"/api/tables/{table}/actions", json={"do": do, **fields}))


def snapshot(client, table):
    return checked(client.get(f"/api/tables/{table}/snapshot"))


def guest(server, table, name):
    client = server.browser()
    act(client, table, "sit", name=name)
    return client


def play_out(client, table, player=normal):
    """Play this browser's seats against the bots until the game is over."""
    act(client, table, "settings", pace="instant")

    def my_moment():
        now = snapshot(client, table)
        return now if now["view"]["moves"] or now["view"]["step"] in ("scored", "over") else None

    while (now := wait_for(my_moment))["view"]["step"] != "over":
        view = now["view"]
        move = "ready" if view["step"] == "scored" else player(view)
        act(client, table, "move", id=f"{now['seq']}", version=now["version"], move=move)
    return now
