"""Metrics and alerts for monitoring systems, and the figures of the health page."""

from hmac import compare_digest

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from prometheus_client.exposition import CONTENT_TYPE_PLAIN_0_0_4
from pydantic import BaseModel

from muninn.messages import Role
from muninn.ops.alerts import board
from muninn.ops.alerts.base import AlertSettings
from muninn.ops.alerts.webhooks import AlertmanagerPost, PlainAlert
from muninn.ops.observing import timings
from muninn.ops.observing.metrics import Metrics
from muninn.transports.web.auth import Admin, Home, identity_of
from muninn.transports.web.shapes import Outcome

router = APIRouter(tags=["operations"])


async def _monitor_or_admin(house: Home, request: Request) -> None:
    token, given = house.config[AlertSettings].token, request.headers.get("authorization", "")
    if token and compare_digest(given.encode("latin-1"), f"Bearer {token.get_secret_value()}".encode()):
        return
    if not (caller := await identity_of(request)):
        raise HTTPException(401, "Send the token from: muninn connect monitoring", {"WWW-Authenticate": "Bearer"})
    if caller.shared or caller.person.role is not Role.ADMIN:
        raise HTTPException(403, "Only an admin or the monitoring token can do that.")


MONITORING = [Depends(_monitor_or_admin)]


class OpenAlert(BaseModel):
    name: str
    source: board.Source
    detail: str


@router.get("/metrics", dependencies=MONITORING)
async def metrics(house: Home) -> Response:
    """In Prometheus's text format."""
    return Response(await house.part(Metrics).exposition(), media_type=CONTENT_TYPE_PLAIN_0_0_4)


@router.post("/api/alerts", dependencies=MONITORING)
async def post_alert(house: Home, alert: PlainAlert) -> Outcome:
    """Tell the admins something. With a status, the same name can later be resolved."""
    await board.report(house, alert.as_alert())
    return Outcome(text="Noted.")


@router.post("/api/alerts/alertmanager", dependencies=MONITORING)
async def post_from_alertmanager(house: Home, post: AlertmanagerPost) -> Outcome:
    """The address for Alertmanager's webhook receiver."""
    await board.report(house, *(alert.as_alert() for alert in post.alerts))
    return Outcome(text="Noted.")


@router.get("/api/alerts")
async def open_alerts(house: Home, _admin: Admin) -> list[OpenAlert]:
    """What is failing now."""
    return [OpenAlert(**row) for row in await board.firing(house)]


@router.get("/api/timings")
async def turn_timings(house: Home, _admin: Admin) -> timings.Summary:
    """Turns and their times, for each day, lane and stage."""
    return await timings.summary(house)
