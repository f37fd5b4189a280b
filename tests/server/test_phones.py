"""Home networks, played by loopback addresses, and what only Windows does, by injection."""

import asyncio
import errno
import socket
import sys
from types import SimpleNamespace

import httpx
import ifaddr
import pytest

from tests.servers import OPEN, Device, Running, until
from trouble import TroubleError
from trouble.server.launch import network, run
from trouble.server.launch.network import HomeAddress
from trouble.server.launch.phones import Phones

WIFI, CABLE = HomeAddress("127.0.1.2", "wifi"), HomeAddress("127.0.2.2", "cable")


@pytest.fixture
def homes(monkeypatch):
    if sys.platform == "darwin":
        pytest.skip("Left out: macOS has only one loopback address.")
    homes = [WIFI, CABLE]
    monkeypatch.setattr(network, "home_addresses", lambda: list(homes))
    return homes


def computer(server):
    device = Device(server.url)
    cookie = device.request("POST", "/app/computer", json={"ticket": server.site.ticket}).cookies
    device.headers = {"cookie": f"trouble_computer={cookie['trouble_computer']}"}
    return device


def answers(server, home):
    try:
        return Device(f"http://{home.address}:{server.port}").get("/healthz").is_success
    except httpx.TransportError:
        return False


def test_only_the_servers_own_browser_can_invite_phones(server, ann, homes):
    game = ann.create(blue=OPEN)
    assert ann.get(f"/api/games/{game}/invitation").json()["reach"] == "computer"
    for method in ("POST", "DELETE"):
        assert ann.request(method, "/app/invite-phones").status_code == 403
    assert ann.request("POST", "/app/computer", json={"ticket": "guess"}).status_code == 403
    host = computer(server)
    assert host.request("POST", "/app/invite-phones?address=127.0.3.2").is_client_error
    assert host.request("POST", "/app/invite-phones").status_code == 204
    invitation, home = ann.get(f"/api/games/{game}/invitation").json(), server.site.home_url
    assert home == f"http://{WIFI.address}:{server.port}"
    assert (invitation["url"], invitation["reach"]) == (f"{home}/g/{game}", "network")
    assert (invitation["networks"], invitation["can_stop_phones"]) == ([], False)
    with Device(home).at(game) as phone:
        assert phone.send("sit")["ok"]


def test_the_invitation_and_the_choice_outlast_a_restart_until_withdrawn(tmp_path, homes):
    with Running(tmp_path / "games.db") as server:
        computer(server).request("POST", f"/app/invite-phones?address={CABLE.address}")
    with Running(tmp_path / "another.db") as server:
        assert not answers(server, CABLE)
    with Running(tmp_path / "games.db") as server:
        until(lambda: answers(server, CABLE))
        assert not answers(server, WIFI)
        host = computer(server)
        host.request("DELETE", "/app/invite-phones")
        until(lambda: not answers(server, CABLE))
        host.request("POST", f"/app/invite-phones?address={CABLE.address}")
        assert answers(server, CABLE)
        host.request("DELETE", "/app/invite-phones")
    with Running(tmp_path / "games.db") as server:
        assert not answers(server, CABLE)


def started(host="127.0.0.1"):
    phones = Phones(host, "games.db", lambda _: lambda: None)
    phones.look_again()
    return phones


def test_an_invitation_follows_a_new_address_but_not_to_another_network(homes):
    started().invite()
    homes[0] = WIFI._replace(address="127.0.1.77")
    assert started().address == "127.0.1.77"
    homes[0] = WIFI._replace(address="127.0.9.2")
    elsewhere = started()
    assert elsewhere.address is None
    homes[0] = WIFI
    elsewhere.look_again()
    assert elsewhere.address == WIFI.address


def test_a_choice_under_lan_is_kept_and_invites_nobody_without_it(homes):
    assert started("0.0.0.0").address == WIFI.address
    started("0.0.0.0").invite(CABLE.address)
    assert started("0.0.0.0").address == CABLE.address
    assert started().address is None


@pytest.mark.parametrize("junk", [b"", b"\xff", b"[]", b"{}", b'{"address": 4, "invited": true}'])
def test_a_damaged_note_invites_nobody(tmp_path, homes, junk):
    started().invite()
    next((tmp_path / "data").glob("phones-*")).write_bytes(junk)
    assert started().address is None


@pytest.mark.parametrize(
    ("virtual", "real"),
    [
        (
            [
                "VirtualBox Host-Only Ethernet Adapter",
                "VMware Virtual Ethernet Adapter for VMnet8",
                "Hyper-V Virtual Ethernet Adapter #2",
                "TAP-Windows Adapter V9",
            ],
            {"Intel(R) Wi-Fi 6 AX201 160MHz": "wifi", "Realtek PCIe GbE Controller": "cable"},
        ),
        (["bridge100", "vmenet0", "utun3"], {"en0": "other"}),
        (["docker0", "br-51c2", "virbr0", "wg0"], {"wlp2s0": "wifi", "enp3s0": "cable"}),
        (["docker0"], {}),
    ],
)
def test_virtual_adapters_are_never_offered(monkeypatch, virtual, real):
    addresses = {name: f"192.168.{index}.1" for index, name in enumerate(virtual)}
    addresses |= {name: f"10.0.{9 - index}.5" for index, name in enumerate(real)}
    adapters = [
        ifaddr.Adapter("{id}", name, [ifaddr.IP(ip, 24, name) for ip in (address, "169.254.1.1")])
        for name, address in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    expected = [HomeAddress(addresses[name], kind) for name, kind in real.items()]
    assert network.home_addresses() == expected


@pytest.mark.parametrize("code", [errno.EACCES, 10013])
def test_a_port_that_windows_keeps_for_itself_gives_way(monkeypatch, code):
    real_bind = socket.socket.bind

    def bind(listener, address):
        if address[1]:
            error = OSError(code, "An attempt was made to access a socket in a way forbidden")
            error.winerror = 10013
            raise error
        real_bind(listener, address)

    monkeypatch.setattr(socket.socket, "bind", bind)
    with network.listen("127.0.0.1", None, exactly=False) as listener:
        assert listener.getsockname()[1]
    with pytest.raises(TroubleError, match="port 8765: An attempt"):
        network.listen("127.0.0.1", None, exactly=True)


def test_windows_gets_the_selector_loop(tmp_path, monkeypatch):
    class Selector(asyncio.SelectorEventLoop):
        made = 0

        def __init__(self):
            super().__init__()
            Selector.made += 1

    monkeypatch.setattr(run, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(asyncio, "SelectorEventLoop", Selector)
    monkeypatch.setattr(run.uvicorn.Config, "get_loop_factory", None)  # It picks the proactor.
    with Running(tmp_path / "games.db") as server:
        assert Device(server.url).get("/healthz").is_success
    assert Selector.made == 1
