"""The sockets that the server listens on, and its address on the local network."""

import errno
import os
import re
import socket
from collections.abc import Awaitable, Callable
from ipaddress import IPv4Address, ip_address

import ifaddr

from phaseten.rules.words import PhaseTenError, quoted, words
from phaseten.tables.live import Conflict
from phaseten.web.settings import Settings

LOCAL_DOMAINS = (".localhost", ".local", ".lan", ".internal", ".home.arpa")

# Adapters of containers, virtual machines and VPNs, which no phone on the Wi-Fi can reach.
_VIRTUAL = re.compile(r"^(br-|bridge|u?tun|tap|wg|zt)|docker|veth|virbr|vbox|vmnet|virtual|vpn")


def listen(host: str, port: int) -> socket.socket:
    """A listening socket, or an error that says in one line why not."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            reason = words(
                "Port {port} is already in use. Is phaseten running already? "
                "Choose another port with --port.",
                port=port,
            )
            raise PhaseTenError("port_in_use", reason) from None
        why = os.strerror(number) if number > 0 else str(error).partition(" (while")[0]
        reason = words(
            "Can't listen on {host}, port {port}: {why}", host=quoted(host), port=port, why=why
        )
        raise PhaseTenError("cannot_listen", reason) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def is_local(host: str) -> bool:
    """Whether a name or address means something only inside one network."""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(LOCAL_DOMAINS)


def likeliest(adapters: list[tuple[str, str]]) -> str | None:
    """Of these adapters' names and IPv4 addresses, the address most like one on a home network."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter
        real = not _VIRTUAL.search(name.lower())
        return real, address.startswith("192.168."), IPv4Address(address).is_private

    usable = [a for a in adapters if not (is_loopback(a[1]) or IPv4Address(a[1]).is_link_local)]
    return max(usable, key=rank)[1] if usable else None


class Network:
    """Where this server can be reached. `serve` makes it answer on one more socket."""

    def __init__(
        self, settings: Settings, port: int, serve: Callable[[socket.socket], Awaitable[None]]
    ) -> None:
        self.port = port
        self._host = settings.host
        self._stated = settings.lan_address
        self._serve = serve
        self._everywhere = settings.host in ("0.0.0.0", "::")
        self._opened: str | None = None

    def local_url(self) -> str:
        return self._url(
            "localhost" if self._everywhere or self._host == "127.0.0.1" else self._host
        )

    def lan_url(self) -> str | None:
        """The address for phones on the same network, if the server answers there."""
        if self._everywhere:
            address = self._lan_address()
        else:
            address = self._opened if is_loopback(self._host) else self._host
        return self._url(address) if address else None

    async def open_to_lan(self) -> None:
        if self.lan_url():
            return
        address = self._lan_address()
        if address is None:
            reason = words("This computer isn't on a network. Connect it to the Wi-Fi first.")
            raise Conflict("no_network", reason)
        listener = listen(address, self.port)
        self._opened = address
        await self._serve(listener)

    def _lan_address(self) -> str | None:
        """Looked up each time, as a laptop changes networks. No packet is sent."""
        return self._stated or likeliest(
            [
                (adapter.nice_name, ip.ip)
                for adapter in ifaddr.get_adapters()
                for ip in adapter.ips
                if isinstance(ip.ip, str)
            ]
        )

    def _url(self, host: str) -> str:
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"
