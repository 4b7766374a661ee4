"""The little that is needed to fit a label into a sentence."""

import re

from ....base.language import language

_VERBS = {"can", "is", "has", "may", "must", "peut", "est", "a", "doit"}
_VERB_FORMS = {"en": r"\w+[^sui ]s( |$)", "fr": r"s['’]|se |\w+[et] (des|les?|la|une?) "}
_MASCULINE = "(age|iste|aire|ège|[èi]s?me|ype|oupe|mbre|stre|cle|cule|sque|ôté|mode|ctile|pion)$"
_MASCULINE += "(?<!victime)"


def lowered(label: str) -> str:
    """For the middle of a sentence, unless it has capitals of its own."""
    return label[:1].lower() + label[1:] if label[1:].islower() else label


def is_verb(label: str) -> bool:
    label = label.lower()
    return label.split(" ")[0] in _VERBS or bool(re.match(_VERB_FORMS[language()], label))


def article(noun: str) -> str:
    """French nouns don't come with their gender, so it is told from their ending."""
    if language() != "fr":
        return "the "
    first = noun.lower().split(" ")[0]
    if re.match("[aeiouéèêâîôœh]", first):
        return "l'"
    is_feminine = re.search("(e|ion|té)$", first) and not re.search(_MASCULINE, first)
    return "la " if is_feminine else "le "
