"""The [shell] table."""

from pydantic import Field

from muninn.config import Section


class ShellSettings(Section):
    section = "shell"
    enabled: bool = False
    """Lets admins run commands as the account that Muninn runs under, and restart Muninn."""
    timeout: float = Field(30, gt=0, le=300)
    """Seconds that a command may run."""
    protected_hosts: tuple[str, ...] = ()
    """Names and addresses that no command may mention."""
    remote_hosts: tuple[str, ...] = ()
    """The only hosts that ssh, scp and rsync may reach."""
    service: str = Field("muninn", min_length=1)
    """The name of Muninn's own service or container, which no command may stop."""
