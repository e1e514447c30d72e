"""What other monitoring systems post. Their words are only ever quoted to the admins."""

from hashlib import sha256
from typing import Annotated, Literal

from pydantic import AliasChoices, BaseModel, BeforeValidator, Field

from muninn.household.names import name_key
from muninn.ops.alerts.board import Alert, Source

MOST_AT_ONCE = 1000
UNNAMED = "an alert"


def _digest(*identity: object) -> str:
    return sha256(ascii(identity).encode()).hexdigest()[:32]


Status = Annotated[Literal["firing", "resolved"], BeforeValidator(lambda word: name_key(str(word)))]


class PlainAlert(BaseModel):
    name: str | None = Field(None, max_length=200, validation_alias=AliasChoices("name", "title"))
    text: str = Field(max_length=20_000, validation_alias=AliasChoices("text", "message", "msg"))
    status: Status | None = None

    def as_alert(self) -> Alert:
        name = self.name or UNNAMED
        if self.status is None:
            return Alert(Source.NOTICE, _digest(name, self.text), name, True, self.text)
        return Alert(Source.WEBHOOK, _digest(name_key(name)), name, self.status == "firing", self.text)


class ManagedAlert(BaseModel):
    status: Status
    labels: dict[str, str]
    annotations: dict[str, str | None] = {}
    starts_at: str = Field("", alias="startsAt")

    def as_alert(self) -> Alert:
        about = self.annotations.get("summary") or self.annotations.get("description")
        return Alert(
            Source.WEBHOOK,
            _digest(sorted(self.labels.items())),
            self.labels.get("alertname") or UNNAMED,
            self.status == "firing",
            ": ".join(filter(None, [self.labels.get("instance"), about])),
            episode=_digest(self.starts_at),
        )


class AlertmanagerPost(BaseModel):
    alerts: list[ManagedAlert] = Field(max_length=MOST_AT_ONCE)
