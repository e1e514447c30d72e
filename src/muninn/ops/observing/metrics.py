"""Prometheus metrics. No label holds a person's name or words."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from muninn.messages import Reply
from muninn.models.chat import Usage, meter
from muninn.ops.alerts import board
from muninn.ops.alerts.watching import Watcher
from muninn.toolbox import House

SECONDS = (0.01, 0.03, 0.1, 0.3, 1, 2, 4, 8, 15, 30, 60, 120)


class Metrics:
    def __init__(self, house: House) -> None:
        self._house = house
        self._registry = own = CollectorRegistry()
        ProcessCollector(registry=own)
        self._turns = Histogram("muninn_turn_seconds", "Time to answer", ["lane"], registry=own, buckets=SECONDS)
        self._stages = Histogram("muninn_stage_seconds", "Time in a stage", ["stage"], registry=own, buckets=SECONDS)
        self._failures = Counter("muninn_turn_failures", "Turns that ended badly", ["reason"], registry=own)
        self._model_calls = Counter("muninn_model_calls", "Model calls made for turns", registry=own)
        self._tokens = Counter("muninn_tokens", "Tokens of those calls", ["kind"], registry=own)
        self._tool_calls = Counter("muninn_tool_calls", "Calls through the gate", ["tool", "ok"], registry=own)
        self._jobs = Gauge("muninn_jobs", "Jobs that wait or run", ["kind"], registry=own)
        self._alerts = Gauge("muninn_alerts_firing", "Alerts that are firing", ["source"], registry=own)
        self._up = Gauge("muninn_connection_up", "Whether a connection is well", ["name"], registry=own)

    def count(self, reply: Reply) -> None:
        usage, tools = meter.get() or Usage(), self._house.toolbox.actions
        self._turns.labels(reply.lane).observe(sum(reply.stages_ms.values()) / 1000)
        for stage, ms in reply.stages_ms.items():
            self._stages.labels(stage).observe(ms / 1000)
        if reply.failure:
            self._failures.labels(reply.failure).inc()
        self._model_calls.inc(usage.model_calls)
        for kind in ("prompt", "cached", "generated"):
            self._tokens.labels(kind).inc(getattr(usage, f"{kind}_tokens"))
        for call in reply.calls:
            self._tool_calls.labels(call.tool if call.tool in tools else "unknown", str(call.ok).lower()).inc()

    async def exposition(self) -> bytes:
        jobs = await self._house.db.all("SELECT kind, count(*) AS n FROM jobs GROUP BY kind")
        alerts = await board.firing(self._house)
        for gauge in (self._jobs, self._alerts, self._up):
            gauge.clear()
        for row in jobs:
            self._jobs.labels(row["kind"]).set(row["n"])
        for name in self._house.part(Watcher).watched:
            self._up.labels(name).set(1)
        for row in alerts:
            self._alerts.labels(row["source"]).inc()
            if row["source"] == board.Source.CONNECTION:
                self._up.labels(row["name"]).set(0)
        return generate_latest(self._registry)
