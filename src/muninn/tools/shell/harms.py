"""The uses of programs that no yes can allow. A small model knows few of them, so code does."""

import re

from muninn.tools.shell.parsing import Command

KEYS = [
    *(".ssh", ".gnupg", ".aws", ".kube", ".netrc", ".git-credentials", ".password-store"),
    *("/etc/shadow", "/etc/shadow-", "/etc/ssl/private"),
]
"""Where an account and a machine keep secrets, from the account's home."""

# Each table maps a pattern for the program to one that is searched for in its arguments, joined and padded by spaces.
_ALWAYS = ""
_RECURSIVE = r" (?:-\w*R\w*|--rec\w*) "
_CONTAINERS = r"docker|podman|(?:docker|podman)-compose"
_DEFENCES = r"(?:ufw|firewalld|nftables|iptables|fail2ban|crowdsec|apparmor|auditd|unattended-upgrades)"
_TAKES_OVER = {
    r"sudo|su|doas|pkexec|chroot|nsenter|insmod|rmmod|modprobe|u?mount|crontab": _ALWAYS,
    r"shutdown|reboot|halt|poweroff|(?:tel)?init|kexec|killall5": _ALWAYS,
    r"systemctl": r" (?:(?:soft-)?reboot|poweroff|halt|kexec|suspend|hibernate|isolate|rescue|emergency) ",
    r"ip|ifconfig|nmcli": r" (?:flush|route del\w*|networking off) ",
}
_WIPES = {
    r"dd|mkfs.*|mke2fs|mkswap|wipefs|blkdiscard|[cs]?fdisk|s?gdisk|parted|shred|(?:lv|vg|pv)remove|dropdb|truncate": _ALWAYS,
    r"rm": r" (?:-[a-zA-Z]*[rR][a-zA-Z]*|--r\w*|--no-preserve-root|(?:\S*/)?(?:\.?\*|\*\.\*)) ",
    r"find": r" (?:-delete|(?:\S*/)?rm) ",
    r"rsync": r" --(?:del\S*|remove-source-files) ",
    r"mv": r" /dev/null $",
    r"git": r" (?:clean -\w*f|reset --hard|push .*(?:(?<= )-f |--force|--mirror|--delete))",
    _CONTAINERS: r" (?:prune|volume (?:rm|remove)|down .*(?:(?<= )-v|--volumes)) ",
    r"zfs|zpool|btrfs|cryptsetup|mdadm|virsh|qm|pct": r" (?:destroy|delete|erase|undefine|luksFormat|--zero-superblock) ",
    r"restic|borg|rclone|aws|kubectl|helm": r" (?:forget|sync|prune|purge|delete|uninstall|rb|rm) ",
    r"psql|mysql|mariadb|mysqladmin|sqlite3|mongo(?:sh)?|redis-cli|docker|podman": (
        r"(?i)\b(?:drop ?(?:database|schema|table)|truncate|flush(?:all|db)|delete from \S+ $)"
    ),
}
_WEAKENS = {
    r"(?:ch|g)?passwd|user(?:add|del|mod)|(?:add|del)user|visudo|setcap|ip6?tables|nft|ufw|setenforce|aa-\w+": _ALWAYS,
    r"ngrok|cloudflared|upnpc": _ALWAYS,
    r"chmod": rf"{_RECURSIVE}| (?:0?777|0?666|[2-7]\d{{3}}|\S*\+\w*s\w*|[ao]\w*\+\w*w\w*) ",
    r"chown|chgrp|setfacl": _RECURSIVE,
    r"systemctl|service|apt(?:-get)?|dnf|pkill|killall": rf"^(?!.* (?:status|is-\w+|(?:re)?start|reload|enable|install) ).* {_DEFENCES}\b",
    r"firewall-cmd|sysctl": r" (?:--(?:add|set|remove)-|-w )|=",
    _CONTAINERS: r"--privileged|--pid[= ]host|[ =]/:/|docker\.sock",
}
_HARMS = {
    "can take over or stop the machine": _TAKES_OVER,
    "can destroy data for good": _WIPES,
    "weakens the machine's security": _WEAKENS,
}
_UPLOADS = {
    r"curl": r" (?:-[a-zA-Z]*T|--upload-file)|(?:[ =]|-[a-zA-Z]*d)[@<]",
    r"wget": r" --(?:post|body)-file",
}


def harm_of(command: Command) -> str | None:
    return next((harm for harm, uses in _HARMS.items() if _is_among(command, uses)), None)


def uploads(command: Command) -> bool:
    return _is_among(command, _UPLOADS)


def _is_among(command: Command, uses: dict[str, str]) -> bool:
    arguments = f" {' '.join(command.arguments)} "
    return any(re.fullmatch(program, command.program) and re.search(use, arguments) for program, use in uses.items())
