"""The ways that messages come in and replies go out."""
