"""Where to listen. Nothing here sends a packet."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from game.rules.errors import BadInput, Message, quoted

USUAL_PORT = 1108
_PORTS = range(2**16)
#: In the order of how likely a home or a school is to use them.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
#: Parts of the names of adapters that no phone is on.
_VIRTUAL = (
    *("docker", "veth", "br-", "virbr", "vmnet", "vmware", "vbox", "virtualbox", "hyper-v", "wsl"),
    *("vpn", "tun", "tap", "wg", "wireguard", "tailscale", "zerotier", "hamachi", "ppp", "bluetooth"),
)
_WIRELESS = ("wl", "wi-fi", "wifi", "wireless", "802.11", "en0")


class Address(NamedTuple):
    host: str
    #: 0 takes a free one.
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"


def read_address(text: str) -> Address:
    host, _colon, port = text.rpartition(":")
    try:
        if int(port) in _PORTS and not IPv4Address(host).is_unspecified:
            return Address(host, int(port))
    except ValueError:
        pass
    raise BadInput(
        Message("{text} is not one IPv4 address and a port, written ADDRESS:PORT", text=quoted(text))
    )


def local_hosts() -> list[str]:
    """This computer's addresses that a phone might reach, the likeliest first."""
    import ifaddr

    return ranked(
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    )


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Takes each adapter's name and address."""

    def doubts(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter[0].lower(), IPv4Address(adapter[1])
        return (
            address.is_link_local,
            any(part in name for part in _VIRTUAL),
            not any(address in network for network in _PRIVATE),
            not any(part in name for part in _WIRELESS),
            *(address not in network for network in _PRIVATE),
        )

    reachable = (adapter for adapter in adapters if not IPv4Address(adapter[1]).is_loopback)
    return list(dict.fromkeys(host for _name, host in sorted(reachable, key=doubts)))
