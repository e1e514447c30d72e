"""The log file. It holds timings and faults, never what people said."""

import logging
from logging.handlers import RotatingFileHandler

from muninn.config import Config


class _Redacting(logging.Formatter):
    def __init__(self, config: Config) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._config = config

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in filter(None, self._config.secrets()):
            line = line.replace(secret, "[secret]")
        return line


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
