"""What the page may ask about links and zips."""

from functools import partial

from ..requests import Handler
from ..table.fights import Table
from . import links, zips


def exchange_routes(table: Table) -> dict[str, Handler]:
    return {
        "link/make": links.make,
        "link/zip": links.as_zip,
        "link/look": links.look,
        "link/keep": links.keep,
        "zip/make": zips.make,
        "zip/look": zips.look,
        "zip/keep": partial(zips.keep, table),
    }
