"""Whether the disks that hold the home and its backups have room."""

import shutil

from muninn.config import Config
from muninn.errors import MuninnError
from muninn.ops.backups.archive import DATABASE
from muninn.ops.backups.rotation import backup_folder

RESERVE_BYTES = 500_000_000


def spare_bytes(config: Config) -> int:
    """What is free in the home. It fails early, while there is still room to store and send the warning."""
    needed = RESERVE_BYTES + (config.home / DATABASE).stat().st_size  # a backup begins with a copy of it
    folders = [folder for folder in (config.home, backup_folder(config)) if folder.exists()]
    free = {folder: shutil.disk_usage(folder).free for folder in folders}
    for folder, size in free.items():
        if size < needed:
            raise MuninnError(
                f"Only {size / 1e6:,.0f} MB are free under {folder}, and I need {needed / 1e6:,.0f}. Free some disk space."
            )
    return free[config.home]
