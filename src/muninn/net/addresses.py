"""Telling the internet's addresses from the household's own."""

import re
from ipaddress import IPv6Address, ip_address, ip_network

LOCAL_SUFFIXES = (".local", ".localhost", ".localdomain", ".internal", ".lan", ".home", ".arpa", ".onion")
GLOBAL_IPV6 = ip_network("2000::/3")
# These carry an IPv4 address inside, which may be a private one.
TUNNELS = [ip_network("2002::/16"), ip_network("2001::/32")]
# A closing bracket is part of an address only if it opened there too, as in Wikipedia's.
WEB_ADDRESS = r"(?:https?://|www\.)(?:[^\s<>\"()]|\([^\s<>\"()]*\))+(?<![.,;:!?'])"

# No top-level domain starts with a digit, so 127.1, 0x7f.1 and 2130706433 are not names.
_DOMAIN = re.compile(r"(?:[a-z0-9_-]+\.)+[a-z][a-z0-9-]*")


def is_internet_name(host: str) -> bool:
    return bool(_DOMAIN.fullmatch(host)) and not host.endswith(LOCAL_SUFFIXES)


def is_public(address: str) -> bool:
    """True only for a public IP address in its usual spelling."""
    try:
        ip = ip_address(address)
    except ValueError:
        return False
    if isinstance(ip, IPv6Address) and (ip.scope_id or ip not in GLOBAL_IPV6 or any(ip in net for net in TUNNELS)):
        return False
    return ip.is_global and not ip.is_multicast


def addresses_in(text: str) -> list[str]:
    return re.findall(WEB_ADDRESS, text, re.IGNORECASE)


def with_scheme(address: str) -> str:
    return address if "://" in address else f"https://{address}"
