"""What Frigate has detected on a camera, in words."""

import re

from muninn.tools.home.link import Entity, Picture

NOTHING = ("none", "unknown", "unavailable", "")


def detections(home: Picture, camera: Entity) -> list[str]:
    sensors = [each for each in home.siblings(camera) if each.state.casefold() not in NOTHING]

    def reading(pattern: str) -> str | None:
        """Owners can rename an entity, so its unique id counts too."""
        return next((s.state for s in sensors if re.search(pattern, s.id) or re.search(pattern, s.unique_id)), None)

    motion = reading(r"^binary_sensor\..*_motion$|:motion_sensor:")
    occupied = reading(r"_person_occupancy$|:occupancy_sensor:.*_person$")
    people = reading(r"_person_count$|:sensor_object_count:.*_person$")
    face = reading(r"_last_recognized_face$|:sensor_recognized_face:")
    sentences = [{"on": "There is motion.", "off": "No motion."}.get(motion or "")]
    if people and people != "0":
        sentences.append("1 person detected." if people == "1" else f"{people} people detected.")
    elif occupied or people:
        sentences.append("Someone is detected." if occupied == "on" else "Nobody detected.")
    sentences.append(face and f"Last recognised face: {face}.")
    return [sentence for sentence in sentences if sentence]
