from functools import partial

import pytest

from muninn.app import open_house
from muninn.errors import MuninnError
from muninn.ops.backups.restoring import restore
from muninn.ops.backups.rotation import back_up
from muninn.ops.doctor import connect
from muninn.transports.matrix.account import MatrixSettings
from muninn.transports.matrix.setup import matrix as check

pytestmark = pytest.mark.matrix


async def test_a_restored_home_takes_a_new_device_under_the_old_identity(house, synapse, bot, tmp_path):
    file, home = await back_up(house, "manual"), tmp_path / "new"
    assert (await restore(file, home, partial(open_house, scratch=True), house.now())).needs_matrix_sign_in
    async with open_house(home) as new:
        with pytest.raises(MuninnError, match="muninn connect matrix"):
            await check(new)
        assert not await new.db.all("SELECT * FROM matrix_position")
        await connect(new, await new.people.named(None), "matrix", {"url": synapse.url, "user": bot, "password": "pw"})
        assert "cross-signed" in await check(new)
        assert new.config[MatrixSettings].device != house.config[MatrixSettings].device
    with pytest.raises(MuninnError, match="revoked"):
        await check(house)
