"""Requests for announcements are recognised, and answered honestly: there are no actions here."""

from muninn.toolbox import Capability

capability = Capability(
    "speak", "announcements", setup="They play through Home Assistant. An admin can run: muninn connect home"
)
