"""A part of Muninn that plugs into the core: its settings, tables, workers and hooks."""

from __future__ import annotations

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from pydantic import BaseModel

from muninn.config import Config, Section
from muninn.jobs.queue import Job
from muninn.messages import Reply, Role
from muninn.models.chat import Call

if TYPE_CHECKING:
    from muninn.household.people import Person
    from muninn.toolbox.context import Context
    from muninn.toolbox.house import House

F = TypeVar("F", bound=Callable[..., Any])
Decorated = TypeVar("Decorated", bound=Callable[..., Any])
JobFunction = Callable[["House", Job], Awaitable[datetime | None]]
IsConnected = Callable[[Config, "Person"], object]
ReflexFunction = Callable[["Context", re.Match[str]], Awaitable[Call | list[Call] | None]]


class Hook(list[F], Generic[F]):
    """A list of functions, and the decorator that adds to it."""

    def __call__(self, function: Decorated) -> Decorated:
        self.append(cast(F, function))
        return function


@dataclass(frozen=True)
class JobKind:
    name: str
    run: JobFunction
    atomic: bool
    every: timedelta | None


@dataclass(frozen=True)
class Command:
    name: str
    run: Callable[[Context, str], Awaitable[str]]
    role: Role


@dataclass(frozen=True)
class Connector:
    name: str
    form: type[BaseModel]
    run: Callable[[House, Person, Any], Awaitable[str]]
    role: Role
    is_connected: IsConnected


class Feature:
    def __init__(self, name: str, *, settings: Sequence[type[Section]] = (), migrations: Sequence[str] = ()) -> None:
        self.name = name
        self.settings = settings
        self.migrations = migrations
        self.jobs: list[JobKind] = []
        self.commands: list[Command] = []
        self.connectors: list[Connector] = []
        self.reflexes: list[tuple[re.Pattern[str], ReflexFunction]] = []

        self.worker: Hook[Callable[[House], Awaitable[None]]] = Hook()
        """Runs while the server does, again if it fails, and afresh after `muninn connect`."""
        self.check: Hook[Callable[[House], Awaitable[str | None]]] = Hook()
        """For `muninn doctor`: says what is well, raises MuninnError, or returns None when not set up."""
        self.operation: Hook[Callable[..., Awaitable[Any]]] = Hook()
        """`(house, person, **parameters)` to JSON, for the command line, as `<feature>.<function>`."""
        self.before_turn: Hook[Callable[[Context], Awaitable[str | None]]] = Hook()
        """May answer a message before any lane sees it."""
        self.notes: Hook[Callable[[Context], Awaitable[list[str]]]] = Hook()
        """Lines that the model should see with the newest message, such as recalled memories."""
        self.after_turn: Hook[Callable[[Context, Reply], Awaitable[None]]] = Hook()
        """Runs in the transaction that stores the exchange. Anything slow belongs in a job."""
        self.on_forget: Hook[Callable[[House, int, list[str]], Awaitable[None]]] = Hook()
        """Erases every copy of these texts, which a person asked to have forgotten."""
        self.on_erase: Hook[Callable[[House, int], Awaitable[None]]] = Hook()
        """Erases what no cascade reaches, such as a folder, once a person's row is gone. It may run twice."""
        self.on_export: Hook[Callable[[House, Person], Awaitable[Any]]] = Hook()
        """A person's own data, as JSON."""

    def reflex(self, *patterns: str) -> Callable[[ReflexFunction], ReflexFunction]:
        """Turns a whole message that matches into calls, with no model. Return None rather than guess."""

        def register(function: ReflexFunction) -> ReflexFunction:
            self.reflexes += [(re.compile(pattern, re.IGNORECASE), function) for pattern in patterns]
            return function

        return register

    def job(
        self, name: str, *, atomic: bool = False, every: timedelta | None = None
    ) -> Callable[[JobFunction], JobFunction]:
        """Handles one kind of job. With `every`, the job schedules itself."""

        def register(function: JobFunction) -> JobFunction:
            self.jobs.append(JobKind(name, function, atomic, every))
            return function

        return register

    def command(self, name: str, role: Role = Role.ADULT) -> Callable[[F], F]:
        """Answers `!name rest`. Its docstring is its line in `!help`."""

        def register(function: F) -> F:
            self.commands.append(Command(name, function, role))
            return function

        return register

    def connector(
        self, name: str, form: type[BaseModel], role: Role = Role.ADMIN, is_connected: IsConnected = lambda *_: False
    ) -> Callable[[F], F]:
        """Behind `muninn connect name`: given the filled form, tests the connection and then saves it."""

        def register(function: F) -> F:
            self.connectors.append(Connector(name, form, function, role, is_connected))
            return function

        return register
