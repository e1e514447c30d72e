"""The log file. It holds timings and faults, never what people said."""

import logging
import re
from logging.handlers import RotatingFileHandler

from muninn.config import Config

SHORTEST_SECRET = 8  # a shorter one may be part of an ordinary word, so it is hidden only where it stands alone
_CREDENTIALS = re.compile(
    r"(?<=://)[^/\s:@]+:[^/\s@]+(?=@)"  # in an address
    r"|(?<=\bBearer )[\w.~+/=-]{16,}"
    r"|(?:(?<=token=)|(?<=key=)|(?<=password=))[^&\s\"']+"
    r"|(?<=/signin#)[\w-]+"
)


def redacted(secrets: list[str], text: str) -> str:
    """Without the secrets of the settings, or anything shaped like a credential."""
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= SHORTEST_SECRET:
            text = text.replace(secret, "[secret]")
        elif secret:
            text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "[secret]", text)
    return _CREDENTIALS.sub("[secret]", text)


class _Redacting(logging.Formatter):
    def __init__(self, config: Config) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._config = config

    def format(self, record: logging.LogRecord) -> str:
        return redacted(self._config.secrets(), super().format(record))


def start_logging(config: Config, to_terminal: bool = False) -> None:
    handlers: list[logging.Handler] = [
        RotatingFileHandler(config.home / "muninn.log", "a", 5_000_000, 2, "utf-8", delay=True)
    ]
    handlers += [logging.StreamHandler()] if to_terminal else []
    for handler in handlers:
        handler.setFormatter(_Redacting(config))
    logging.raiseExceptions = False  # a full disk must not bury the reply in tracebacks
    logging.basicConfig(level=logging.WARNING, handlers=handlers, force=True)
    logging.getLogger("muninn").setLevel(logging.INFO)
