"""Puts together all the files behind one name."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ..base.problems import Problems, Source
from ..syntax.tree import Entry, Map, Scalar, entries_of
from ..syntax.yaml.keywords import file_kind
from . import parties, translations
from .assembly import Assembly, Kind, Layer, Party, Translation
from .disk import FileReader, Unreadable, is_yaml
from .documents import Document, Documents
from .growth import room
from .growth.history import History
from .growth.renaming import Reference
from .house_rules.verbs import Editor
from .includes import included, merged
from .layers import Stack
from .parsing import take_places
from .schemas.conformer import Conformer
from .schemas.shapes import sections_shape

_ENCOUNTER_KEYS = ("sides", "scene", "things")


def assemble(
    target: str,
    house_rules: Sequence[str],
    problems: Problems,
    reader: FileReader,
    resolve: Callable[[Assembly], Iterable[Reference]],
) -> Assembly | None:
    """None if nothing more can be checked. Raises UsageError if a name given here won't open.

    `resolve` tells what each name in the files means, which only the checker knows.
    """
    while True:
        stack = Stack(documents := Documents(reader, found := Problems()))
        asked = stack.start(documents.typed(target))
        for name in house_rules:
            stack.add_typed(name)
        if take_places([file.source for file in stack.house_rules]):
            break
    problems.extend(found)
    stack.problems = documents.problems = problems
    if asked is None or stack.ruleset is None:
        return None
    parts = included(stack.ruleset, documents)
    base = merged(parts, problems)
    translated = translations.beside(stack.ruleset, documents) + translations.inline(parts)
    files = room.Files(stack.ruleset, base, translated, stack.house_rules, stack.encounter)
    history = room.history_of(files, documents.sources, [seat.file for seat in stack.seats])
    if giving_way := room.giving_way(files, history):
        alone = (
            _put_together(own, stack, Documents(reader, Problems()), history)
            for own in room.without_the_user(files, history)
        )
        states = [(assembly.rules, resolve(assembly)) for assembly in alone if assembly]
        files = room.renamed(files, history, giving_way, states)
    assembly = _put_together(files, stack, documents, history)
    layers = assembly.layers if assembly else ()
    kinds: dict[Source, Kind] = {layer.source: layer.kind for layer in layers}
    return assembly and replace(assembly, kind=kinds.get(asked.source, "ruleset"))


def _put_together(
    files: room.Files, stack: Stack, documents: Documents, history: History
) -> Assembly | None:
    base, problems = files.sections, documents.problems
    layers = [translations.layer_of(files.ruleset, "ruleset", files.translated)]
    texts = translations.checked(files.translated, layers[-1], base, documents)

    editor = Editor(base, problems, documents.complete, history)
    editor.translations = texts
    for file in files.house_rules:
        translated = translations.inline([file])
        layers.append(translations.layer_of(file, "house_rule", translated))
        file.source.house_rule = layers[-1].title
        if not editor.apply(file.tree, stack.extended[file]):
            return None
        documents.complete &= not editor.lost
        texts += translations.checked(translated, layers[-1], editor.rules, documents)
    named = [file for file in stack.named if file in files.house_rules]
    rules = _with_examples(editor.rules, named, problems) if files.house_rules else base

    encounter, seats = None, list[tuple[str, Document]]()
    if top := files.encounter:
        top.source.layer, translated = len(stack.house_rules) + 1, translations.inline([top])
        layers.append(translations.layer_of(top, "encounter", translated))
        if top.kind == "party":
            tree, translated, seats = parties.alone(top.tree), [], [(parties.LONE_SIDE, top)]
        else:
            tree = parties.seated(top.tree, stack.seats, problems)
            seats = [(seat.side, seat.file) for seat in stack.seats]
        for side, file in seats:
            file.source.layer = top.source.layer
            texts += _party_texts(file, side, layers[-1], documents)
        texts += translations.checked(translated, layers[-1], tree, documents)
        encounter = Map({k: e for k, e in tree.entries.items() if k in _ENCOUNTER_KEYS}, tree.span)

    links = [Source(link, id) for link, id in documents.reader.links.items()]
    return Assembly(
        kind="ruleset",
        layers=tuple(layers),
        base=base,
        edits=tuple(editor.edits),
        rules=rules,
        encounter=encounter,
        translations=tuple(texts),
        sources=(*documents.sources, *links),
        complete=documents.complete,
        history=history,
        memo=files.ruleset.parsing.memo,
        examples_of_house_rules=tuple(
            pair
            for file in files.house_rules
            for pair in entries_of(file.tree.get("examples")).items()
        ),
        parties=tuple(Party(side, file.source) for side, file in seats),
    )


def _party_texts(file: Document, side: str, layer: Layer, opened: Documents) -> list[Translation]:
    found = translations.checked(translations.inline([file]), layer, file.tree, opened)
    return [replace(one, texts=parties.retargeted(one.texts, side)) for one in found]


def _with_examples(rules: Map, named: list[Document], problems: Problems) -> Map:
    """The changed rules, checked as a whole, with the examples of the house rules in `named`."""
    sources = {file.source for file in named}
    written = entries_of(rules.get("examples"))
    examples = {name: entry for name, entry in written.items() if entry.key.span.source in sources}
    for file in named:
        for name, entry in entries_of(file.tree.get("examples")).items():
            while name in examples:
                name += f"_{file.source.layer}"
            examples[name] = entry
    entries = rules.without("examples").entries
    key = Scalar("examples", rules.span)
    if examples:
        entries["examples"] = Entry(key, Map(examples, rules.span))
    whole = Conformer(problems).conform(Map(entries, rules.span), sections_shape(), key)
    assert isinstance(whole, Map)
    return whole


def targets_in(folder: str | os.PathLike[str]) -> list[str]:
    """The files to check so that everything under `folder` is checked, each once."""
    reader = FileReader()
    wholes: dict[str, str] = {}
    parts: dict[str, str] = {}
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(filter(is_yaml, names)):
            path = os.path.normpath(os.path.join(parent, name))
            id = reader.locate(path)
            try:
                if kind := file_kind(reader.read(id)):
                    (parts if kind in ("part", "translation") else wholes).setdefault(id, path)
            except Unreadable as error:
                if error.opened:  # a rule file saved wrongly deserves its message
                    wholes.setdefault(id, path)
    return [*wholes.values(), *_uncovered(parts, wholes, reader)]


def _uncovered(parts: dict[str, str], wholes: dict[str, str], reader: FileReader) -> list[str]:
    """One file for each ruleset that lies above the folder, and each part that has no ruleset."""
    targets = []
    covered: set[str] = set()
    for id, path in parts.items():
        if id in covered:
            continue
        documents = Documents(reader, Problems())
        stack = Stack(documents)
        stack.start(documents.typed(path))
        if stack.ruleset:
            included(stack.ruleset, documents)
            translations.beside(stack.ruleset, documents)
        covered.update(source.id for source in documents.sources)
        if not any(source.id in wholes for source in documents.sources):
            targets.append(path)
    return targets
