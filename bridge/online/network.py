"""This computer's address on its local network."""

import ipaddress


def network_address() -> str | None:
    """The IPv4 address that a phone on the same Wi-Fi most likely reaches, if there is any."""
    # Imported here because it brings ctypes, which most starts do not need.
    import ifaddr

    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    return likeliest([each for each in found if isinstance(each, str)])


def likeliest(addresses: list[str]) -> str | None:
    """Picks the address on the home network.

    A home router hands out 192.168.x.x; virtual machines and containers give their host x.1.
    """
    usable = [
        address
        for address in map(ipaddress.IPv4Address, addresses)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]

    def doubt(address: ipaddress.IPv4Address) -> tuple[bool, ...]:
        return not address.is_private, address.packed[3] == 1, address.packed[0] != 192

    return str(min(usable, key=doubt)) if usable else None
