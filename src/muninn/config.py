"""Settings: `config.toml`, `secrets.toml` and `MUNINN_SECTION__KEY`, the later winning."""

import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, TypeVar
from zoneinfo import ZoneInfo, available_timezones

import tomlkit
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SecretStr, ValidationError, create_model
from pydantic_core import ErrorDetails, to_jsonable_python
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsError

from muninn.errors import MuninnError
from muninn.paths import write_private
from muninn.words import did_you_mean


def known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        hint = did_you_mean(name, sorted(available_timezones())) or " Use a name such as Europe/London."
        raise ValueError(f'"{name}" is not a time zone.{hint}') from None


def web_address(url: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError(f'"{url}" must start with http:// or https://.')
    return url.rstrip("/")


Url = Annotated[str, AfterValidator(web_address)]


class Strict(BaseModel):
    """Settings or a form: unknown keys are errors, and a field's docstring is its description."""

    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)


class Section(Strict):
    """One table of `config.toml`. Every field needs a default."""

    section: ClassVar[str]


class HouseSettings(Section):
    section = "house"
    timezone: Annotated[str, AfterValidator(known_zone)] | None = None
    """The household's IANA time zone, such as Europe/London. It is required."""
    date_order: Literal["auto", "day-first", "month-first"] = "auto"
    """How to read 3/4. `auto` follows the time zone's country."""


class ModelSettings(Section):
    section = "model"
    url: Url | None = None
    """An OpenAI-compatible base URL, or Ollama's address. Unset runs the embedded model."""
    api: Literal["auto", "openai", "ollama"] = "auto"
    """Which API the server speaks."""
    name: str = ""
    """The model's name on that server. Unset takes the first one listed."""
    key: SecretStr | None = None
    """The server's API key."""
    size: Literal["small", "standard"] = "small"
    """Which embedded model to run."""
    context: int = Field(4096, ge=1024)
    """Context size in tokens, for the embedded model, Ollama, and servers that do not tell theirs."""
    tools: Literal["auto", "native", "text"] = "auto"
    """Whether tools go in the API's own field or in the prompt."""
    threads: int = Field(0, ge=0)
    """Threads for the embedded model. 0 uses every core, up to 8."""
    cache_mib: int = Field(3072, ge=0)
    """The most memory that the embedded model spends on keeping prompts read, and the most disk."""
    timeout: float = Field(300, gt=0)
    """Seconds of silence from the server before a call fails."""


class FastModelSettings(ModelSettings):
    """An optional second model for checks and summaries."""

    section = "fast_model"


class VisionModelSettings(ModelSettings):
    """An optional model that can see pictures."""

    section = "vision_model"


class TurnSettings(Section):
    section = "turn"
    lanes: bool = True
    """Off sends every message through the model and its sub-agent."""
    warm: bool = True
    """Whether a running server has the model read its fixed prompts while idle."""
    max_changes: int = Field(8, ge=1)
    """The most changes that one message may make."""
    approval_minutes: int = Field(10, ge=1)
    """How long an approval can be given."""
    keep_days: int = Field(90, ge=1)
    """How long chat history and receipts are kept."""


CORE_SECTIONS: tuple[type[Section], ...] = (
    HouseSettings,
    ModelSettings,
    FastModelSettings,
    VisionModelSettings,
    TurnSettings,
)
S = TypeVar("S", bound=Section)


class Config:
    """Every section, validated. Read one with `config[ModelSettings]`."""

    def __init__(self, home: Path, sections: Iterable[type[Section]] = ()) -> None:
        self.home = home
        self.sections = {kind.section: kind for kind in (*CORE_SECTIONS, *sections)}
        self.reload()

    def __getitem__(self, kind: type[S]) -> S:
        section = self._values[kind.section]
        assert isinstance(section, kind)
        return section

    @property
    def zone(self) -> ZoneInfo:
        """UTC only until a home is set up: `require_zone` keeps every command and the server from running on it."""
        return ZoneInfo(self[HouseSettings].timezone or "UTC")

    def require_zone(self) -> None:
        """A guessed zone would move every reminder, and nothing would say so."""
        if not self[HouseSettings].timezone:
            raise MuninnError(self._no_zone)

    @property
    def _no_zone(self) -> str:
        return (
            f"{self.home / 'config.toml'} gives no time zone. Under [house], write a line such as "
            'timezone = "Europe/London". If the file has lost its settings, each backup holds a copy.'
        )

    def reload(self) -> None:
        self._values = self._load()
        self._secrets: list[str] = []
        _revealed([section.model_dump() for section in self._values.values()], self._secrets)

    def _load(self) -> dict[str, Section]:
        tables: dict[str, dict[str, Any]] = {name: {} for name in self.sections}
        for source in (self._read("config.toml"), self._read("secrets.toml"), self._environment()):
            for name, table in source.items():
                if name not in tables or not isinstance(table, dict):
                    raise MuninnError(self._misplaced(name))
                tables[name] |= table
        return {name: validated(self.sections[name], tables[name], name) for name in tables}

    def save(self, kind: type[Section], **values: Any) -> None:
        """Change some keys, keeping the owner's comments. None removes a key.
        A value that holds a secret goes to `secrets.toml`."""
        on_disk = self._load()  # an edit since the start may have broken a file, which must not be half rewritten
        if self[HouseSettings].timezone and not dict(on_disk["house"])["timezone"] and kind is not HouseSettings:
            raise MuninnError(self._no_zone)
        given = {key: value for key, value in values.items() if value is not None}
        checked = validated(kind, dict(self[kind]) | given, kind.section).model_dump(exclude_none=True)
        for file, wants_secrets in (("secrets.toml", True), ("config.toml", False)):
            path = self.home / file
            document = tomlkit.parse(path.read_text("utf-8-sig") if path.exists() else "")
            table = document.setdefault(kind.section, {})
            for key in values:
                secrets: list[str] = []
                plain = _revealed(checked.get(key), secrets)
                if key in given and bool(secrets) == wants_secrets:
                    table[key] = plain
                else:
                    table.pop(key, None)
            if not table:
                del document[kind.section]
            write_private(path, tomlkit.dumps(document))
        self.reload()

    def secrets(self) -> list[str]:
        """Every secret in the settings, for redaction."""
        return self._secrets

    def _read(self, file: str) -> dict[str, Any]:
        path = self.home / file
        try:
            return tomllib.loads(path.read_text("utf-8-sig")) if path.exists() else {}
        except UnicodeDecodeError:
            raise MuninnError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from None
        except tomllib.TOMLDecodeError as error:
            cure = "Text needs straight quotes. If that line was pasted, type it again: it may hide an odd space."
            raise MuninnError(f"{path} is not valid TOML: {error}. {cure}") from None

    def _environment(self) -> dict[str, Any]:
        fields: dict[str, Any] = {name: (kind, None) for name, kind in self.sections.items()}
        shape = create_model("Settings", __base__=BaseSettings, **fields)
        source = EnvSettingsSource(shape, env_prefix="MUNINN_", env_nested_delimiter="__", env_ignore_empty=True)
        # MUNINN_HOME is the folder, not the [home] section.
        source.env_vars = {name: value for name, value in source.env_vars.items() if "__" in name}
        for name in (name for name in source.env_vars if name.startswith("muninn_")):
            if (section := name.removeprefix("muninn_").partition("__")[0]) not in self.sections:
                hint = did_you_mean(section, self.sections)
                raise MuninnError(f"The variable {name.upper()} names no section of the settings.{hint}")
        try:
            return source()
        except SettingsError as error:
            raise MuninnError(f"A MUNINN_ variable is wrong: {error}. Write lists as JSON.") from None

    def _misplaced(self, name: str) -> str:
        for section, kind in self.sections.items():
            if name in kind.model_fields:
                return f'The setting "{name}" must stand under a section heading, such as [{section}].'
        return f"config.toml has no section [{name}].{did_you_mean(name, self.sections)}"


M = TypeVar("M", bound=BaseModel)


def validated(kind: type[M], values: dict[str, Any], label: str) -> M:
    """`values` as a `kind`, or an error that names each wrong key."""
    try:
        return kind.model_validate(values)
    except ValidationError as error:
        raise MuninnError("\n".join(_explain(kind, label, fault) for fault in error.errors())) from None


def _explain(kind: type[BaseModel], label: str, fault: ErrorDetails) -> str:
    key = ".".join(map(str, (label, *fault["loc"])))
    if fault["type"] == "extra_forbidden":
        return f"There is no setting {key}.{did_you_mean(str(fault['loc'][-1]), kind.model_fields)}"
    reason = fault["msg"].removeprefix("Value error, ")
    return f"{key}: {reason}" if reason.endswith((".", "?")) else f"{key}: {reason}."


def _revealed(value: Any, secrets: list[str]) -> Any:
    """`value` as plain data, with each secret in it also added to `secrets`."""
    if isinstance(value, SecretStr):
        secrets.append(value.get_secret_value())
        return secrets[-1]
    if isinstance(value, dict):
        return {key: _revealed(item, secrets) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_revealed(item, secrets) for item in value]
    return to_jsonable_python(value)
