"""The rulewright command. Each subcommand is `command` in the module of its name."""

import atexit
import gc
import sys
from importlib import import_module

import click

from ..base.problems import suggest
from ..render.plain_signs import PLAIN_SIGNS

_ON_RULES = ("check", "test", "run", "odds", "simulate", "compare", "play", "show", "book")
COMMANDS = (*_ON_RULES, "new", "import", "list", "schema", "serve", "site")


class _Commands(click.Group):
    """Imports only the command that is used: the web server and the book bring heavy libraries."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            ctx.fail(f"There is no command {args[0]!r}. {suggest(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rulewright")
def rulewright() -> None:
    """Tabletop combat rules as data: change a rule, check it, see the odds, play it.

    RULES is a bundled name (see `rulewright list`), or the path of a ruleset, a house rule or an
    encounter.
    """


def main() -> None:
    # Rules and their working are many objects that last: looking through them often frees nothing.
    gc.set_threshold(200_000, 20, 50)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):  # a terminal may lack a character that a label has
            stream.reconfigure(errors=PLAIN_SIGNS)
    rulewright(prog_name="rulewright")
