"""Plays one match of Territory by long polling, with only the standard library.

    GRIDHALL_PASSWORD=... python3 polling_bot.py URL USERNAME [CODE]

With a lobby's CODE it joins that lobby. Without, it opens one and prints the invite.
"""

import json
import os
import random
import sys
import time
from collections.abc import Iterator
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]


def choose(position: Json) -> int:
    """Your strategy goes here."""
    cells: list[int] = position["legal_moves"]
    return random.choice(cells)


class Refusal(Exception):
    def __init__(self, error: Json) -> None:
        super().__init__(error["detail"])
        self.code: str = error["code"]


class Bot:
    def __init__(self, url: str, username: str, password: str) -> None:
        self.url = url.rstrip("/")
        self.login = {"username": username, "password": password}
        # Some firewalls turn away urllib's own User-Agent.
        self.headers = {"Content-Type": "application/json", "User-Agent": "polling-bot"}
        account = {**self.login, "email": f"{username}@example.com", "bot": True}
        try:
            self.call("/api/auth/register", account)
        except Refusal as refusal:
            if refusal.code not in ("username_taken", "email_taken", "registration_closed"):
                raise
        self.id = self.sign_in()

    def sign_in(self) -> str:
        reply = self.call("/api/auth/login", self.login)
        self.headers["Authorization"] = f"Bearer {reply['access_token']}"
        return str(reply["user"]["id"])

    def call(self, path: str, body: Json | None = None) -> Json:
        """POSTs a body, or else GETs, until the server answers or refuses for good."""
        data = None if body is None else json.dumps(body).encode()
        while True:
            try:
                request = Request(self.url + path, data, self.headers)
                with urlopen(request, timeout=40) as response:
                    return dict(json.load(response))
            except HTTPError as error:
                if seconds := error.headers["Retry-After"]:
                    wait(int(seconds), f"HTTP {error.code}")
                elif error.headers.get_content_type() != "application/json":
                    wait(5, f"HTTP {error.code} from a proxy")
                elif (refusal := Refusal(json.load(error))).code == "token_expired":
                    self.sign_in()
                else:
                    raise refusal from None
            except (OSError, HTTPException):
                wait(1, "No answer")

    def follow(self, path: str) -> Iterator[Json]:
        """A channel's opening messages, and then each event once."""
        resume = ""
        while True:
            page = self.call(f"{path}/events?wait=25{resume}")
            resume = f"&after={page['seq']}"
            yield from page["events"]

    def await_match(self, code: str) -> str:
        events = self.follow(f"/api/lobbies/{code}")
        while True:
            lobby = next(events).get("lobby")
            if lobby and lobby["status"] == "active":
                return str(lobby["match_id"])
            if lobby and lobby["host_id"] == self.id and len(lobby["players"]) == 2:
                return str(self.call(f"/api/lobbies/{code}/start", {})["match_id"])

    def play(self, match_id: str) -> Json:
        path, seat = f"/api/matches/{match_id}", None
        events = self.follow(path)
        while True:
            event = next(events)
            if event["type"] == "match_end" or event.get("result"):
                return dict(event.get("result", event))
            seat = event.get("your_seat", seat)
            if event["type"] not in ("board_state", "position") or event.get("counting_down"):
                continue
            if event["current_player"] == seat and event["legal_moves"]:
                # Named after its turn, a move that is sent twice counts once.
                move = {"cell": choose(event), "move_id": event["move_number"]}
                try:
                    self.call(f"{path}/moves", move)
                except Refusal as refusal:
                    if refusal.code != "match_finished":
                        raise


def wait(seconds: int, cause: str) -> None:
    print(f"{cause}: trying again in {seconds} s", file=sys.stderr)
    time.sleep(seconds)


def main(url: str, username: str, code: str = "") -> None:
    bot = Bot(url, username, os.environ["GRIDHALL_PASSWORD"])
    if code:
        lobby = bot.call(f"/api/lobbies/{code}/join", {})
    else:
        lobby = bot.call("/api/lobbies", {"game": "territory"})
    if lobby["game"] != "territory":
        bot.call(f"/api/lobbies/{code}/leave", {})
        sys.exit("This bot plays only Territory.")
    print(f"Waiting in {lobby['invite_url']}", flush=True)
    result = bot.play(bot.await_match(lobby["code"]))
    place = next(place for place in result["places"] if place["user_id"] == bot.id)
    print(f"Result: {place['result']} with {place['score']} tiles")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4) or "GRIDHALL_PASSWORD" not in os.environ:
        sys.exit(__doc__)
    try:
        main(*sys.argv[1:])
    except Refusal as refusal:
        sys.exit(str(refusal))
