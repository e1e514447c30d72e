"""The words that ask about each side of the weather."""

import re

TOPICS = {
    "rain": r"rain\w*|umbrella|brolly|wet|dry|showers|drizzl\w+|pour(?:ing)?|storm[sy]?|thunder\w*|wellies|waterproofs?",
    "snow": r"snow(?:y|ing)?|sleet",
    "sun": r"sunny|sunshine|sun|sunscreen|suncream|sunglasses|cloudy|overcast|foggy",
    "wind": r"windy?|breezy|gusty|blustery",
    "temperature": r"(?:hot|cold|warm|chilly|mild)(?:t?er|t?est)?|freez(?:e|ing)|nippy|frosty?|icy|temp(?:erature)?s?|"
    r"degrees|highs?|lows?|coat|jacket|jumper|sweater|gloves|scarf|shorts|humid(?:ity)?",
    "": r"weather|forecast|outlook",
}


def topic_of(word: str) -> str | None:
    return next((topic for topic, words in TOPICS.items() if re.fullmatch(words, word)), None)
