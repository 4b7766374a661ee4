"""`rulewright site`: the workbench as a folder that any static host can serve."""

from pathlib import Path

import click

from ..base.language import _
from . import common
from .common import Names, Output
from .writing import explained


@common.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@common.with_option
def command(out: Output, folder: Path, house_rules: Names) -> None:
    """Write the workbench as a static site, which needs nothing installed. Needs npm."""
    from ..site.build import gather, site_of
    from ..site.offers import offers_of
    from ..site.writing import require_room, write_site

    with explained(folder):
        require_room(folder)
    offers = offers_of(house_rules)
    files = site_of(gather(lambda doing: out.line(doing, "dim", err=True)), offers)
    with explained(folder):
        write_site(folder, files)
    size = sum(map(len, files.values()))
    where = _("The site is in {folder} ({size} MB).", folder=folder, size=round(size / 1e6))
    how = _("Put that folder on any static host, or try it with:")
    serve = f'  python3 -m http.server --bind 127.0.0.1 --directory "{folder}"'
    data = {"folder": str(folder), "bytes": size, "with": offers.ticked, "files": [*offers.files]}
    out.result(data, (where, "bold"), how, serve)
