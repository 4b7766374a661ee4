"""The light dataclass that trees of files and of rules are made of."""

from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, eq_default=False)
def immutable(cls: type[T]) -> type[T]:
    """A dataclass that mypy keeps unchanged. Freezing it for real would slow every start-up."""
    cls.__doc__ = cls.__doc__ or cls.__name__  # else dataclass makes one up, slowly
    return dataclass(eq=False, repr=False, match_args=False)(cls)
