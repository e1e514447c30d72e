"""The parameter types that routes share, and what a caller is told when a request does not fit them."""

from typing import Annotated, Any

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field

Id = Annotated[int, Field(ge=0, lt=2**53)]
Short = Annotated[str, Field(min_length=1, max_length=200)]
Setting = Annotated[str, Field(max_length=200)] | None
Record = dict[str, Any]
"""What an operation gives the command line too."""


class Outcome(BaseModel):
    text: str
    """What happened, in words for the person."""


def what_is_wrong(error: RequestValidationError) -> str:
    """In one line, and without the input, which may be a password."""
    faults = error.errors()[:5]
    if isinstance(error.body, bytes):
        return "The body must be JSON, sent with the header Content-Type: application/json."
    if faults[0]["type"] == "json_invalid":
        return f"The body is not valid JSON: {faults[0]['ctx']['error']}, at character {faults[0]['loc'][-1]}."
    lines = [f"{'.'.join(map(str, fault['loc'][1:])) or 'body'}: {fault['msg']}" for fault in faults]
    return "; ".join(lines).encode(errors="replace").decode()
