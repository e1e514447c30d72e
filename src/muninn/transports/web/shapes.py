"""The parameter types that routes share."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

Id = Annotated[int, Field(ge=0, lt=2**53)]
Short = Annotated[str, Field(min_length=1, max_length=200)]
Setting = Annotated[str, Field(max_length=200)] | None
Record = dict[str, Any]
"""What an operation gives the command line too."""


class Outcome(BaseModel):
    text: str
    """What happened, in words for the person."""
