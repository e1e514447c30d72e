"""Commands that run the server."""

import typer

from muninn.cli.common import As

app = typer.Typer()


def chat(context: typer.Context, as_name: As = None) -> None:
    """Muninn, a household assistant. With no command: start the server, and chat."""
    if context.invoked_subcommand:
        return
    import asyncio

    from muninn.cli import chat_screen, first_run, hosting
    from muninn.cli.connection import server_is_running
    from muninn.paths import muninn_home

    home = muninn_home()
    if server_is_running(home):
        asyncio.run(chat_screen.chat(home, as_name))
    else:
        first_run.ensure_ready()
        asyncio.run(hosting.host_during(home, lambda: chat_screen.chat(home, as_name), log_to_terminal=False))


@app.command()
def serve() -> None:
    """Run the server alone."""
    import asyncio

    from muninn.cli import hosting
    from muninn.paths import muninn_home

    asyncio.run(hosting.serve_until_stopped(muninn_home()))
