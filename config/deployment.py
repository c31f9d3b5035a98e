"""What the environment variables ask for, checked before anything starts.

A message names the variable and never repeats a URL or a key: those hold passwords.
django-environ turns the URLs into settings, in `config.services`. It does not read the variables,
because it takes any value that begins with $, as a key may, for the name of another.
"""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import idna
import msgspec
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from config.services import SMTP_PORTS
from wordlists import languages

Network = IPv4Network | IPv6Network
Environment = Mapping[str, str]

FULL_STACK_NEEDS = ("DATABASE_URL", "REDIS_URL", "PENSDOWN_SECRET_KEY")
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
# The bar that `check --deploy` sets.
KEY_LENGTH = 50
KEY_VARIETY = 5
JUDGE_REQUESTS_AN_HOUR = 600
SMTP_URL = "PENSDOWN_SMTP_URL"


@dataclass(frozen=True)
class JudgeSettings:
    url: str = field(repr=False)
    model: str
    key: str = field(repr=False)
    requests_an_hour: int
    extra: Mapping[str, Any] = field(repr=False)


class Deployment:
    def __init__(self, env: Environment) -> None:
        _require_all_or_nothing(env)
        self.database_url = _url(env, "DATABASE_URL", "postgresql", "postgres").geturl()
        self.redis_url = _url(env, "REDIS_URL", "redis", "rediss").geturl()
        self.is_full_stack = bool(self.database_url)
        self.secret_key = _secret_key(env)
        self.origin = _origin(env)
        """Where players reach the site, such as "https://play.example.com". ASCII, or empty."""
        self.host = split_domain_port(urlsplit(self.origin).netloc)[0] or "localhost"
        self.is_https = self.origin.startswith("https:")
        self.trusted_proxies = _trusted_proxies(env, is_needed=self.is_https)
        self.time_scale = _positive_number(env, "PENSDOWN_TIME_SCALE", 1.0)
        self.log_level = _log_level(env)
        self.judge, self.judge_file = _judge(env), _judge_file(env)
        self.judge_languages = _judge_languages(env)
        self.mail_url = _with_ascii_host(_url(env, SMTP_URL, *SMTP_PORTS), SMTP_URL).geturl()
        self.mail_sender = _mail_sender(env)

    @property
    def secrets(self) -> list[str]:
        urls = list(map(urlsplit, (self.database_url, self.redis_url, self.mail_url)))
        urls += [urlsplit(self.judge.url)] if self.judge else []
        passwords = [url.password or "" for url in urls] + [self.judge.key if self.judge else ""]
        passwords += [found for url in urls for found in re.findall(r"password=([^&]*)", url.query)]
        return list(filter(None, [self.secret_key, *passwords, *map(unquote, passwords)]))


def _require_all_or_nothing(env: Environment) -> None:
    missing = [name for name in FULL_STACK_NEEDS if not env.get(name)]
    if missing and (env.get("DATABASE_URL") or env.get("REDIS_URL")):
        raise ImproperlyConfigured(
            f"The full stack also needs {' and '.join(missing)}. "
            "To run on SQLite alone, set neither service's URL."
        )


def _url(env: Environment, name: str, *schemes: str) -> SplitResult:
    text = env.get(name, "").strip()
    try:
        url = urlsplit(text)
        url.port  # noqa: B018 (raises unless it is a number)
    except ValueError:
        url = urlsplit("")
    if text and not (
        url.scheme in schemes and url.netloc and "@" not in url.path + url.query + url.fragment
    ):
        raise ImproperlyConfigured(
            f"{name} must be a URL that begins with {' or '.join(f'{s}://' for s in schemes)} "
            "and names a host. Percent-encode any punctuation in a password."
        )
    return url


def _secret_key(env: Environment) -> str:
    key = env.get("PENSDOWN_SECRET_KEY", "")
    is_weak = len(key) < KEY_LENGTH or len(set(key)) < KEY_VARIETY
    if key and (is_weak or key.startswith("django-insecure-")):
        raise ImproperlyConfigured(
            f"PENSDOWN_SECRET_KEY must be {KEY_LENGTH} or more random characters. "
            'Make one with: python3 -c "import secrets; print(secrets.token_hex(32))"'
        )
    return key


def _origin(env: Environment) -> str:
    url = _url(env, "PENSDOWN_URL", "https", "http")
    if url.path.strip("/") or url.query or url.fragment or set(url.netloc) & set("@*"):
        raise ImproperlyConfigured("PENSDOWN_URL must be one site, with no path: https://HOST")
    if not url.netloc:
        return ""
    netloc = _with_ascii_host(url, "PENSDOWN_URL").netloc.lower().removesuffix(":")
    if not split_domain_port(netloc)[0]:
        raise ImproperlyConfigured(
            "The host name in PENSDOWN_URL may hold only letters, digits, dots and hyphens."
        )
    return f"{url.scheme}://{netloc}"


def _with_ascii_host(url: SplitResult, name: str) -> SplitResult:
    login, at, address = url.netloc.rpartition("@")
    host, colon, port = address.partition(":")
    return url._replace(netloc=login + at + _ascii_domain(host, name) + colon + port)


def _ascii_domain(domain: str, name: str) -> str:
    """As browsers spell it. Python's own codec would take straße.de for strasse.de."""
    try:
        return domain if domain.isascii() else idna.encode(domain, uts46=True).decode()
    except idna.IDNAError:
        raise ImproperlyConfigured(
            f"The host name in {name} is not a valid one. If it has an xn-- form, give that."
        ) from None


def _trusted_proxies(env: Environment, is_needed: bool) -> tuple[Network, ...]:
    name = "PENSDOWN_TRUSTED_PROXIES"
    try:
        networks = tuple(map(ip_network, env.get(name, "").replace(",", " ").split()))
    except ValueError as error:
        raise ImproperlyConfigured(f"{name} must list addresses or networks: {error}.") from None
    if any(network.prefixlen == 0 for network in networks):
        raise ImproperlyConfigured(
            f"{name} must not trust everyone: any player could pose as another."
        )
    if is_needed and not networks:
        raise ImproperlyConfigured(
            f"{name} must hold the address of the TLS proxy, since PENSDOWN_URL is https."
        )
    return networks


def _judge(env: Environment) -> JudgeSettings | None:
    url = _url(env, "PENSDOWN_JUDGE_URL", "http", "https").geturl()
    model, key = (env.get(f"PENSDOWN_JUDGE_{name}", "").strip() for name in ("MODEL", "KEY"))
    if not (url or model or key):
        return None
    if not (url and model):
        raise ImproperlyConfigured(
            "The AI judge needs both PENSDOWN_JUDGE_URL and PENSDOWN_JUDGE_MODEL."
        )
    if not (key.isascii() and key.isprintable()):
        raise ImproperlyConfigured("PENSDOWN_JUDGE_KEY must be one line of ASCII.")
    cap = _positive_number(env, "PENSDOWN_JUDGE_REQUESTS_PER_HOUR", JUDGE_REQUESTS_AN_HOUR)
    return JudgeSettings(url, model, key, math.ceil(cap), _judge_extra(env))


def _judge_extra(env: Environment) -> Mapping[str, Any]:
    try:
        return msgspec.json.decode(env.get("PENSDOWN_JUDGE_EXTRA") or "{}", type=dict[str, Any])
    except msgspec.DecodeError:
        raise ImproperlyConfigured(
            'PENSDOWN_JUDGE_EXTRA must be a JSON object, such as {"temperature": 0}.'
        ) from None


def _judge_file(env: Environment) -> Path | None:
    file = env.get("PENSDOWN_JUDGE_FILE", "").strip()
    if file and env.get("PENSDOWN_JUDGE_URL"):
        raise ImproperlyConfigured("Set PENSDOWN_JUDGE_FILE or PENSDOWN_JUDGE_URL, not both.")
    return Path(file).expanduser().absolute() if file else None


def _judge_languages(env: Environment) -> tuple[str, ...]:
    name = "PENSDOWN_JUDGE_LANGUAGES"
    chosen = tuple(env.get(name, "").lower().replace(",", " ").split())
    if not set(chosen) <= set(languages.FILES):
        raise ImproperlyConfigured(f"{name} must list some of {', '.join(languages.FILES)}.")
    return chosen


def _mail_sender(env: Environment) -> str:
    url = _url(env, SMTP_URL, *SMTP_PORTS)
    sender = env.get("PENSDOWN_MAIL_FROM", "").strip()
    if not (url.netloc or sender):
        return ""
    if not (url.hostname and sender.isprintable() and re.fullmatch(".+@.+", parseaddr(sender)[1])):
        raise ImproperlyConfigured(
            "Mail needs both PENSDOWN_SMTP_URL and, in PENSDOWN_MAIL_FROM, one email address."
        )
    domain = parseaddr(sender)[1].rpartition("@")[2]
    return sender.replace(f"@{domain}", f"@{_ascii_domain(domain, 'PENSDOWN_MAIL_FROM')}")


def _positive_number(env: Environment, name: str, default: float) -> float:
    text = env.get(name) or str(default)
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 < number < math.inf:
        raise ImproperlyConfigured(f"{name} must be a number above 0, not {text!r}.")
    return number


def _log_level(env: Environment) -> str:
    # Whoever runs the embedded server is usually a player, and needs no log of the game.
    default = "INFO" if env.get("DATABASE_URL") else "WARNING"
    level = (env.get("PENSDOWN_LOG_LEVEL") or default).upper()
    if level not in LOG_LEVELS:
        raise ImproperlyConfigured(f"PENSDOWN_LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}.")
    return level
