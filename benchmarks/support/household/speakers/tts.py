from homeassistant.components.tts import TextToSpeechEntity


async def async_setup_entry(hass, entry, add):
    add([Voice()])


class Voice(TextToSpeechEntity):
    """The speakers note the words, and never ask for their sound."""

    _attr_name = _attr_unique_id = "Voice"
    _attr_default_language, _attr_supported_languages = "en", ("en",)
