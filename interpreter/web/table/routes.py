"""What the page may ask of a fight."""

from ...authoring.survivors import left_out
from ...render.tracker import markdown
from .. import handouts
from ..requests import Handler
from . import changes, choosing, corrections, fights, keeping, log, sheets, standing


def table_routes(table: fights.Table) -> dict[str, Handler]:
    return {
        "fight/start": table.start,
        "fight/open": table.reading(standing.Standing),
        "fight/close": table.close,
        "fight/enter": table.changing(fights.enter),
        "fight/set": table.changing(changes.correct),
        "fight/adjust": table.changing(changes.adjust),
        "fight/add": table.changing(corrections.add),
        "fight/run": table.changing(corrections.run),
        "fight/undo": table.changing(fights.undo),
        "fight/redo": table.changing(fights.redo),
        "fight/rules": table.changing(fights.switch_rules),
        "fight/dice": table.changing(fights.throw),
        "fight/choice": table.reading(choosing.Choice),
        "fight/numbers": table.reading(standing.numbers),
        "fight/odds": table.odds,
        "fight/procedures": table.reading(corrections.procedures),
        "fight/procedure": table.reading(corrections.procedure_inputs),
        "fight/sheet": table.reading(sheets.controls),
        "fight/working": table.reading(log.working_of),
        "fight/markdown": table.reading(markdown),
        "fight/lost": table.reading(left_out),
        "fight/survivors": table.reading(keeping.write_survivors),
        "fight/keeping": table.reading(keeping.preview),
        "fight/keep": table.changing(keeping.write_back),
        "fight/party": table.reading(keeping.write_party),
        "fight/book": table.reading(handouts.of_fight),
        "fight/book/sides": table.reading(handouts.sides_in_fight),
    }
