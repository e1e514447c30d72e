"""Who will read or hear an answer, and so what may be in it."""

from dataclasses import dataclass

from muninn.messages import Role


@dataclass(frozen=True)
class Audience:
    person_id: int | None
    role: Role
    shared: bool

    @property
    def private_owner(self) -> int | None:
        """Whose private things may appear: the speaker's, and only when nobody else is there."""
        return None if self.shared else self.person_id

    @property
    def sees_household(self) -> bool:
        return self.role.covers(Role.CHILD)

    def sql(self, table: str) -> str:
        """The condition that keeps the visible rows of a table with `owner_id` and `shared` columns."""
        own = "0" if self.private_owner is None else f"{table}.owner_id = {self.private_owner:d}"
        return f"({own} OR {table}.shared)" if self.sees_household else f"({own})"
