"""A camera's picture, what its sensors report, and a description where a model can see."""

from muninn.tools.camera.actions import capability

__all__ = ["capability"]
