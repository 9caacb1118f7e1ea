import gzip
import json
import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.errors import BadInput
from game.web import asks, limits
from game.web.addresses import Address, ranked, read_address
from game.web.door import Door, Refusal
from tests.web.phones import Browser, open_party


@pytest.fixture
def browser(party):
    browser = Browser(party)
    assert browser.join().status == 204
    return browser


def test_the_code_earns_a_token_that_scripts_and_other_sites_cannot_use(party):
    cookie = Browser(party).join(party.room.door.code.lower()).headers["Set-Cookie"]
    assert "HttpOnly" in cookie and "SameSite=Strict" in cookie
    assert len(cookie.partition(";")[0]) > 32
    assert len(party.room.guests) == 1


def test_joining_twice_is_one_guest(party, browser):
    browser.join()
    assert len(party.room.guests) == 1


def test_a_name_comes_back_on_the_page(party, browser):
    assert browser.ask(asks.Introduce("<b>Åse</b>")).status == 202
    assert [person.name for person in party.room.people] == ["<b>Åse</b>"]
    assert browser.page()["answered"] == 1


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "/page"), ("POST", "/ask"), ("GET", "/pictures/card.jpg")]
)
@pytest.mark.parametrize("cookie", ["", "elevens=guess", "elevens=\xe5"])
def test_nothing_but_the_files_is_had_without_a_token(party, method, path, cookie):
    assert Browser(party).request(method, path, Cookie=cookie).status == 401


def test_guessing_is_throttled_even_when_the_guess_is_right(party):
    guesser = Browser(party)
    statuses = [guesser.join("AAAAA").status for _ in range(limits.WRONG_CODES + 1)]
    assert statuses == [403] * limits.WRONG_CODES + [429]
    assert guesser.join().status == 429
    assert not party.room.guests


def test_a_guesser_holds_up_no_other_address_and_may_try_again_later():
    door = Door("CDFHJ")
    for _ in range(limits.WRONG_CODES):
        door.check("", "a", 0)
    assert door.check("CDFHJ", "a", 1) is Refusal.THROTTLED
    assert door.check("CDFHJ", "b", 1) is None
    assert door.check("CDFHJ", "a", limits.SECONDS_PER_WRONG_CODE + 1) is None


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.invalid", "Origin": "http://example.invalid"},
        {"Host": "127.0.0.1.example.invalid", "Origin": "http://127.0.0.1.example.invalid"},
        {"Origin": "http://example.invalid"},
        {"Origin": "null"},
        {"Origin": None},
    ],
)
def test_another_site_is_turned_away(party, headers):
    knock = json.dumps({"code": party.room.door.code})
    assert Browser(party).request("POST", "/join", knock, **headers).status == 421
    assert not party.room.guests


def test_the_page_is_served_under_a_strict_policy(party):
    response = Browser(party).request("GET", f"/{party.room.door.code}")
    assert gzip.decompress(response.body).startswith(b"<!doctype html>")
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy


@pytest.mark.parametrize(
    "path", ["/files/../locale/nb.po", "/files/..%2Flocale%2Fnb.po", "/files/", "/phones.json"]
)
def test_only_the_pages_own_files_are_served(browser, path):
    assert browser.request("GET", path).status == 404


def test_a_picture_is_painted_by_the_game(browser):
    assert browser.request("GET", "/pictures/card.jpg").body == b"a card"
    assert browser.request("GET", "/pictures/other.jpg").status == 400


def test_a_phone_without_news_is_answered_at_the_heartbeat(browser, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT", 0.05)
    tag = browser.request("GET", "/page").headers["Tag"]
    assert browser.request("GET", f"/page?has={tag}").status == 204


def test_a_phone_that_is_shown_out_is_told_and_can_return(party, browser):
    party.room.show_out(party.room.guests[0])
    assert browser.request("GET", "/page").status == 401
    browser.join()
    assert browser.page()["screen"]["type"] == "Naming"


def test_a_long_or_broken_message_is_refused(browser):
    assert browser.request("POST", "/ask", b" " * (limits.MESSAGE_BYTES + 1)).status == 413
    assert browser.request("POST", "/ask", b"{").status == 400
    assert browser.page()["answered"] == 0


def test_a_flood_is_refused_and_others_play_on(party, monkeypatch):
    other = Browser(party)
    other.join()
    monkeypatch.setattr(limits, "BURST", 3)
    monkeypatch.setattr(limits, "RATE", 0)
    flooder = Browser(party)
    flooder.join()
    assert [flooder.request("GET", "/page").status for _ in range(4)] == [200, 200, 200, 429]
    assert other.request("GET", "/page").status == 200


def test_a_full_room_refuses(party, browser, monkeypatch):
    monkeypatch.setattr(limits, "PHONES", 1)
    assert Browser(party).join().status == 503
    assert browser.join().status == 204


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_PER_ADDRESS"])
def test_a_connection_too_many_is_refused_at_once(party, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 2)
    connections = [socket.create_connection(party.address, 30) for _ in range(3)]
    assert connections[-1].recv(12) == b"HTTP/1.1 503"
    for connection in connections:
        connection.close()


@pytest.mark.parametrize(
    "said", ["", "GET / HTTP/1.1\r\nHo", "POST /join HTTP/1.1\r\n{head}Content-Length: 9\r\n\r\n{{"]
)
def test_a_silent_client_is_dropped_and_holds_nobody_up(party, monkeypatch, said):
    monkeypatch.setattr(limits, "PATIENCE", 0.3)
    with socket.create_connection(party.address, 30) as silent:
        silent.sendall(
            said.format(head=f"Host: {party.address}\r\nOrigin: http://{party.address}\r\n").encode()
        )
        monkeypatch.setattr(limits, "HEARTBEAT", 0)
        assert Browser(party).request("GET", "/").status == 200
        assert silent.makefile("rb").read()[:12] in (b"", b"HTTP/1.1 408")


def test_nothing_listens_after_the_party(home):
    party = open_party(home)
    with socket.create_connection(party.address, 30) as waiting:
        Browser(party).join()
        party.close()
        assert waiting.recv(1) == b""
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(party.address, 30)


def test_a_port_that_is_taken_is_named(home, party):
    with pytest.raises(BadInput, match=f"cannot listen at {party.address}: .*in use$"):
        open_party(home, party.address)


def test_an_address_is_one_host_and_a_port():
    assert read_address("127.0.0.1:0") == Address("127.0.0.1", 0)
    for wrong in ("127.0.0.1", "table:80", "127.0.0.1:65536", "127.0.0.1:-1", ":80", ""):
        with pytest.raises(BadInput, match="IPv4 address and a port"):
            read_address(wrong)


def test_the_wifi_comes_before_cables_and_virtual_adapters():
    adapters = [
        ("lo", "127.0.0.1"),
        ("eth1", "169.254.3.3"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("utun3", "10.8.0.2"),
        ("eth0", "192.168.0.7"),
        ("Intel(R) Wi-Fi 6 AX201", "10.0.0.14"),
    ]
    assert ranked(adapters) == ["10.0.0.14", "192.168.0.7", "192.168.56.1", "10.8.0.2", "169.254.3.3"]


_WORDS = [
    "number",
    "ask",
    "type",
    "at",
    "action",
    "Act",
    "Play",
    "seat",
    "moves",
    "Introduce",
    "name",
    "Reseat",
]
_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | st.sampled_from(_WORDS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(_WORDS), inner, max_size=4),
    max_leaves=8,
)
_GOOD = b'{"number":1,"ask":{"type":"Act","at":"0.0","action":{"type":"Play","seat":0,"moves":["R11"]}}}'
_SPLICED = st.builds(
    lambda start, length, new: _GOOD[:start] + new + _GOOD[start + length :],
    st.integers(0, len(_GOOD)),
    st.integers(0, 6),
    st.binary(max_size=3) | _JSON.map(lambda value: json.dumps(value).encode()) | st.just(b"[" * 1500),
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.binary(max_size=40) | _SPLICED)
def test_the_reader_gives_a_message_or_a_refusal(content):
    for read, shape in ((asks.read_letter, asks.Letter), (asks.read_knock, asks.Knock)):
        try:
            assert isinstance(read(content), shape)
        except BadInput as error:
            assert str(error).startswith("not a message")
