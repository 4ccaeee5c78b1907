"""The base of every word in a game's vocabulary."""

from dataclasses import MISSING, FrozenInstanceError, dataclass, fields
from typing import TYPE_CHECKING, Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True)
class Word:
    """Each subclass is a frozen dataclass.

    The methods are written once here because generating them for every word would take a tenth of a second
    at each start. The hash is kept, so that a tree is cheap to use as a cache key.
    """

    _names: ClassVar[tuple[str, ...]] = ()
    _defaults: ClassVar[dict[str, Any]] = {}

    def __init_subclass__(cls) -> None:
        cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` works out a signature, which is slow
        own = fields(dataclass(init=False, repr=False, eq=False)(cls))  # type: ignore[arg-type]
        cls._names = tuple(each.name for each in own)
        cls._defaults = {each.name: each.default for each in own if each.default is not MISSING}

    if not TYPE_CHECKING:

        def __init__(self, *values, **named):
            state = self.__dict__
            state.update(self._defaults)
            state.update(zip(self._names, values, strict=False))
            state.update(named)
            names = self._names
            if (
                len(values) > len(names)
                or len(state) != len(names)
                or not all(map(state.__contains__, names))
            ):
                raise TypeError(f"{type(self).__name__} takes {', '.join(names) or 'nothing'}")

        def __setattr__(self, name, value):
            raise FrozenInstanceError(f"cannot assign to field {name!r}")

    def field_values(self) -> tuple[Any, ...]:
        """The fields' values, in order."""
        return tuple(map(self.__dict__.__getitem__, self._names))

    def __eq__(self, other: object) -> bool:
        return self is other or (type(other) is type(self) and self.field_values() == other.field_values())

    def __hash__(self) -> int:
        known: int | None = self.__dict__.get("_hash")
        if known is None:
            known = self.__dict__["_hash"] = hash((type(self).__name__, self.field_values()))
        return known

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.field_values()

    def __repr__(self) -> str:
        shown = [
            repr(value) if name not in self._defaults else f"{name}={value!r}"
            for name, value in zip(self._names, self.field_values(), strict=True)
            if self._defaults.get(name, MISSING) != value
        ]
        return f"{type(self).__name__}({', '.join(shown)})"
