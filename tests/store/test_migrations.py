import apsw
import pytest

from muninn.store.database import Database, StoreError
from muninn.store.migrations import migrate, versions

FIRST = "CREATE TABLE a (x)"


async def test_a_failed_migration_changes_nothing_and_a_newer_database_is_refused(tmp_path):
    db = Database(tmp_path / "db")
    await migrate(db, {"a": [FIRST]})
    with pytest.raises(apsw.SQLError):
        await migrate(db, {"a": [FIRST, "DROP TABLE a; nonsense"]})
    assert (await versions(db), await db.all("SELECT * FROM a")) == ({"a": 1}, [])
    with pytest.raises(StoreError, match="newer Muninn"):
        await migrate(db, {"a": []})
    db.close()
