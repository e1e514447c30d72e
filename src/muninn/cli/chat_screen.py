"""The chat in the terminal."""

import asyncio
import signal
import sys
from pathlib import Path
from typing import Any

from prompt_toolkit import PromptSession
from prompt_toolkit.patch_stdout import patch_stdout
from rich.console import Console, Group
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from muninn.cli.common import printable
from muninn.cli.connection import Server
from muninn.errors import MuninnError

console = Console(highlight=False)


async def chat(home: Path, as_name: str | None) -> None:
    server = Server(home, as_name)
    # Its history stays in memory, so "forget" has no file to miss.
    prompt = PromptSession[str]("you › ") if sys.stdin.isatty() else None
    console.print("Say something. !help lists the commands, Ctrl-C cancels, Ctrl-D leaves.", style="dim")
    async with server.http:
        notices = asyncio.create_task(_show_notices(server))
        try:
            while (text := await _next_line(prompt)) is not None:
                if text.strip():
                    await _exchange(server, text)
        finally:
            notices.cancel()


async def _next_line(prompt: PromptSession[str] | None) -> str | None:
    try:
        if not prompt:
            return await asyncio.to_thread(input)
        with patch_stdout(raw=True):
            return await prompt.prompt_async()
    except KeyboardInterrupt:
        return ""
    except EOFError:
        return None


def _spoken(event: dict[str, Any]) -> Text:
    return Text.assemble(("muninn › ", "bold cyan"), printable("\n".join([event["reply"], *event.get("files", [])])))


async def _exchange(server: Server, text: str) -> None:
    loop, stopping = asyncio.get_running_loop(), []
    loop.add_signal_handler(
        signal.SIGINT, lambda: stopping.append(loop.create_task(server("terminal.ask", {"text": "!stop"})))
    )
    said, spinner, final = "", Spinner("dots", Text("thinking", "dim")), None
    try:
        with Live(spinner, console=console, transient=True, refresh_per_second=8) as live:
            async for event in server.events("chat", {"text": text}):
                if "status" in event:
                    spinner.update(text=Text(printable(f"{event['emoji']} {event['status']}"), "dim"))
                elif "text" in event:
                    said += event["text"]
                    live.update(Group(_spoken({"reply": said}), spinner), refresh=True)
                else:
                    final = event
        if final:
            console.print(_spoken(final))
        await asyncio.gather(*stopping)
    finally:
        loop.remove_signal_handler(signal.SIGINT)


async def _show_notices(server: Server) -> None:
    shown = set()
    try:
        async for notice in server.events("notices", {}):
            if notice["id"] not in shown:
                shown.add(notice["id"])
                console.print(_spoken(notice))
            await server("terminal.shown", {"message_id": notice["id"]})
    except MuninnError as error:
        console.print(Text(f"Reminders cannot reach this chat: {error}", "red"))
