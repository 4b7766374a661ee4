"""rulewright check"""

import os
import sys
import time
from contextlib import suppress
from itertools import count

import click

from ..base.language import _
from ..base.problems import Problems, RulesError, UsageError
from ..loading import cache
from ..loading.disk import FileReader, unchanged
from ..render.problems import problem_annotation, problems_json
from . import common
from .common import Names, Output


@common.command("check", formats=("github",))
@click.argument("rules", nargs=-1, required=True)
@common.with_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option("--watch", is_flag=True, help="Check again each time a file is saved.")
@click.option("--replay", metavar="CASE", help="Show the working of a case that a warning names.")
def command(
    out: Output, rules: Names, house_rules: Names, strict: bool, watch: bool, replay: str | None
) -> None:
    """Say exactly what is wrong in rulesets, house rules, encounters or whole folders."""
    if replay is not None:
        if watch or len(rules) > 1:
            raise UsageError(_("--replay takes one file, and no --watch."))
        _replay(out, rules[0], house_rules, replay)
        return
    if watch:
        _watch(out, rules, house_rules)
        return
    problems = _check(out, _targets(rules), house_rules, None)
    sys.exit(1 if problems.errors or (strict and problems) else 0)


def _replay(out: Output, target: str, house_rules: Names, case: str) -> None:
    from ..analysis.trial.replay import replayed
    from ..game.load import load
    from ..runtime.narration import working

    notes, problems = replayed(load(target, house_rules), case)
    if out.format == "text":
        out.lines(working(notes))
        out.line()
    if problems:
        raise RulesError(problems)
    out.result(problems_json(()), (_("No problems found."), "green"))


def _targets(rules: Names) -> list[str]:
    return [file for name in rules for file in (_files_in(name) if os.path.isdir(name) else [name])]


def _files_in(folder: str) -> list[str]:
    from ..loading.loader import targets_in

    if not (found := targets_in(folder)):
        raise UsageError(_("There is no rule file in {folder}.", folder=folder))
    return found


def _check(
    out: Output, targets: list[str], house_rules: Names, reader: FileReader | None
) -> Problems:
    problems = Problems()
    for target in targets:
        found = None if reader else cache.fetch(("checked", target, *house_rules))
        if found is None:
            from ..analysis.trial.stage import checked  # the engine, which takes twice as long

            found = checked(target, house_rules, reader)
        problems.extend(found)
    errors = sum(problem.severity == "error" for problem in problems)
    if out.format == "json":
        out.json(problems_json(problems))
    elif out.format == "github":
        out.show(map(problem_annotation, problems))
    elif problems:
        out.problems(problems)
        counts = {"errors": errors, "warnings": len(problems) - errors}
        out.line(_("Errors: {errors}. Warnings: {warnings}.", **counts), "bold")
    else:
        out.line(_("No problems found."), "green")
    return problems


def _watch(out: Output, rules: Names, house_rules: Names) -> None:
    targets = _targets(rules)
    with suppress(KeyboardInterrupt):
        for changes in count():
            reader = FileReader()
            if out.format == "text":
                click.clear()
            try:
                _check(out, targets, house_rules, reader)
            except UsageError as error:  # an editor may remove a file for a moment as it saves
                if not changes:
                    raise
                out.line(str(error), "red", err=True)
            out.line(_("Watching for changes. Press Ctrl-C to stop."), "dim", err=True)
            while unchanged(reader.stamps) and _still(rules, targets) == targets:
                time.sleep(0.25)
            time.sleep(0.05)
            targets = _still(rules, targets)


def _still(rules: Names, before: list[str]) -> list[str]:
    try:
        return _targets(rules)
    except UsageError:
        return before
