"""Gathers the translations of each file, and checks that their paths are still there."""

import os

from ..base.language import _, language
from ..base.problems import Problems, did_you_mean
from ..syntax.tree import Map, Node, entries_of, text_of
from .assembly import Kind, Layer, Translation
from .documents import Document, Documents, Location
from .file_names import sibling
from .paths import find, nearest_path

_MOST_GUESSES = 20

Translated = tuple[str, Map]  # a language, and the mapping that holds title, about, texts and names


def inline(files: list[Document]) -> list[Translated]:
    return [
        (code, entry.value)
        for file in files
        for code, entry in entries_of(file.tree.get("translations")).items()
        if isinstance(entry.value, Map)
    ]


def beside(ruleset: Document, documents: Documents) -> list[Translated]:
    """What a folder ruleset keeps under translations/."""
    reader = documents.reader
    if not os.path.basename(ruleset.source.id).startswith("ruleset."):
        return []
    folder, shown = sibling(ruleset.source, "translations")
    found = []
    complete = documents.complete  # no rule is lost with a translation
    for path in reader.listing(reader.locate(folder)):
        at = Location(reader.locate(path), os.path.join(shown, os.path.basename(path)))
        is_newer = ruleset.source.id in reader.texts and at.id not in reader.texts
        if is_newer and _fails(at, documents):
            continue  # a file that came later must not stop a saved fight
        file = documents.open(at, None) if reader.has(at.id) else None
        if file and file.kind == "translation":
            found.append((text_of(file.tree.get("translation")).lower(), file.tree))
    documents.complete = complete
    return found


def _fails(at: Location, documents: Documents) -> bool:
    trial = Documents(documents.reader, Problems())
    return not documents.reader.has(at.id) or not trial.open(at, None) or trial.problems.errors > 0


def layer_of(file: Document, kind: Kind, translated: list[Translated]) -> Layer:
    title, about = file.title, text_of(file.tree.get("about"))
    for code, tree in translated:
        if code == language():
            title = text_of(tree.get("title")) or title
            about = text_of(tree.get("about")) or about
    return Layer(kind, title, about, file.source)


def checked(
    translated: list[Translated], layer: Layer, tree: Map, documents: Documents
) -> list[Translation]:
    """The translations of a layer, with a warning for each path that is not in `tree`."""
    found = [
        Translation(code, layer.source.layer, _under(part, "texts"), _under(part, "names"))
        for code, part in translated
    ]
    in_rules = layer.kind != "encounter"
    gone = [
        (path, entry.key)
        for translation in (found if documents.complete else ())
        for path, entry in translation.texts.entries.items()
        if (find if in_rules else _in_encounter)(tree, path) is None
    ]
    for count, (path, key) in enumerate(gone):
        near = nearest_path(tree, path) if in_rules and count < _MOST_GUESSES else None
        hint = did_you_mean(near) if near else _("Delete this translation.")
        message = _("there is nothing at {path} to translate", path=key.text[:200])
        documents.problems.warning(key.span, "stale-translation", message, hint)
    return found


def _under(part: Map, key: str) -> Map:
    return node if isinstance(node := part.get(key), Map) else Map({}, part.span)


def _in_encounter(tree: Map, path: str) -> Node | None:
    node: Node | None = tree
    for key in path.split("."):
        node = node.get(key) if isinstance(node, Map) else None
    return node
