"""What other monitoring systems post. Their words are only ever quoted to the admins."""

from hashlib import sha256
from typing import Literal

from pydantic import AliasChoices, BaseModel, Field

from muninn.ops.alerts.board import Alert, Source

MOST_AT_ONCE = 1000


def _digest(*identity: object) -> str:
    return sha256(ascii(identity).encode()).hexdigest()[:32]


class PlainAlert(BaseModel):
    name: str = Field("an alert", min_length=1, max_length=200, validation_alias=AliasChoices("name", "title"))
    text: str = Field(max_length=20_000, validation_alias=AliasChoices("text", "message", "msg"))
    status: Literal["firing", "resolved"] | None = None

    def as_alert(self) -> Alert:
        if self.status is None:
            return Alert(Source.NOTICE, _digest(self.name, self.text), self.name, True, self.text)
        return Alert(Source.WEBHOOK, _digest(self.name), self.name, self.status == "firing", self.text)


class ManagedAlert(BaseModel):
    status: Literal["firing", "resolved"]
    labels: dict[str, str]
    annotations: dict[str, str] = {}
    starts_at: str = Field("", alias="startsAt")

    def as_alert(self) -> Alert:
        about = self.annotations.get("summary") or self.annotations.get("description")
        return Alert(
            Source.WEBHOOK,
            _digest(sorted(self.labels.items())),
            self.labels.get("alertname") or "an alert",
            self.status == "firing",
            ": ".join(filter(None, [self.labels.get("instance"), about])),
            episode=_digest(self.starts_at),
        )


class AlertmanagerPost(BaseModel):
    alerts: list[ManagedAlert] = Field(max_length=MOST_AT_ONCE)
