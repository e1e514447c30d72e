"""Failures that are meant for people to read."""


class MuninnError(Exception):
    """A failure whose message names the cause and the cure."""


class ModelError(MuninnError):
    """The model server could not answer."""


class ContextOverflow(ModelError):
    """The prompt is longer than the model's context."""
