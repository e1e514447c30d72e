"""Where the worker is, who approves its requests, and how long to wait."""

from pydantic import Field

from muninn.config import Section
from muninn.services.huginn.link import Broker, NatsUrl


class HuginnSettings(Broker, Section):
    section = "huginn"
    url: NatsUrl | None = None  # type: ignore[assignment]  # a Broker is read only once this is set
    """The NATS server, as nats://host:4222 or tls://host:4222."""
    approver: str | None = None
    """The admin who alone may approve. Unset is the owner."""
    silence_minutes: float = Field(10, ge=2)
    """How long a worker may say nothing before its run times out."""
    approval_hours: float = Field(24, gt=0)
    """How long the approver has. No answer is a no."""
