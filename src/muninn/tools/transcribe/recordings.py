"""Which attachments are recordings."""

import re

from muninn.messages import Attachment

AUDIO_SUFFIX = r"\.(?:wav|ogg|oga|opus|web[ma]|mp3|m4a|aac|flac|aiff?|caf|amr)"


def is_audio(file: Attachment) -> bool:
    """By name too, since clients send recordings as `application/octet-stream` or `video/webm`."""
    return file.media_type.startswith("audio/") or bool(re.search(rf"(?i){AUDIO_SUFFIX}$", file.name))
