"""The addresses at which the page can be opened."""

import ipaddress
import socket

# People bookmark the page, so the port is the same every time unless it is taken.
PORT = 8642

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Networks of containers, virtual machines and tunnels, which a phone in the room is not on.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "bridge", "tun", "utun", "wg")


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def own_address(host: str, port: int) -> str:
    return _url(_EVERYWHERE.get(host, host), port)


def room_addresses(host: str, port: int) -> list[str]:
    """Where other devices reach a server that listens on this host. A home network's is first."""
    if host not in _EVERYWHERE:
        return [] if host == "localhost" or host.startswith(("127.", "::1")) else [_url(host, port)]
    import psutil

    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), ipaddress.ip_address(entry.address))
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == family
    ]
    ranked = sorted(
        (virtual, not str(address).startswith("192.168."), not address.is_private, str(address))
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local)
    )
    return [_url(rank[-1], port) for rank in ranked]
