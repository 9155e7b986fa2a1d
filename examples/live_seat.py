"""Take a seat at a live table over HTTP, and let `mybot` play there.

Usage: python live_seat.py INVITATION_LINK [NAME]
"""

import json
import sys
import time
import uuid
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from mybot import play

TRY_AGAIN = (429, 502, 503, 504)
STALE = 409


def call(url, token=None, body=None):
    """One request. It is safe to repeat: the server counts each move's `id` once."""
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = Request(url, body and json.dumps(body).encode(), headers)
    while True:
        try:
            with urlopen(request, timeout=60) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code == STALE:
                return call(url.removesuffix("/moves"), token)
            if error.code not in TRY_AGAIN:
                sys.exit(json.load(error)["message"])
        except OSError as error:
            if not token:
                sys.exit(f"No answer from {url}: {error}")
        time.sleep(1)


def main(link, name="Robot"):
    table = link.replace("/t/", "/api/tables/")
    token = call(f"{table}/join", body={"name": name})["token"]
    print(f"{name} has a seat.", flush=True)
    now = call(table, token)
    ready_after = None
    while (view := now["view"])["step"] != "over":
        if view["moves"]:
            move = play(view)
        elif view["step"] == "scored" and ready_after != view["hand"]:
            move, ready_after = "ready", view["hand"]
        else:
            now = call(f"{table}?after={now['version']}", token)  # waits for a change
            continue
        body = {"id": uuid.uuid4().hex, "version": now["version"], "move": move}
        now = call(f"{table}/moves", token, body)
    print("Won!" if view["seat"] in view["winners"] else "Lost.")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) in (2, 3) else sys.exit(__doc__)
