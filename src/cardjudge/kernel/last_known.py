"""Last-known information: hololive's 10.12, and Magic's 608.2h."""

from typing import Generic, TypeVar

V = TypeVar("V")


class LastKnown(Generic[V]):
    """How each object looked as it left its zone, by the id that it had there.

    An object that moves gets a new id, so an id found here always means one that has gone.
    """

    __slots__ = ("_records",)

    def __init__(self) -> None:
        self._records: dict[int, V] = {}

    def remember(self, object_id: int, record: V) -> None:
        """`record` must not change afterwards: copies of the game share it."""
        self._records[object_id] = record

    def recall(self, object_id: int) -> V | None:
        return self._records.get(object_id)

    def records(self) -> list[V]:
        return list(self._records.values())

    def forget_all(self) -> None:
        """For when nothing that could still ask is waiting or resolving."""
        self._records.clear()

    def copy(self) -> "LastKnown[V]":
        twin: LastKnown[V] = LastKnown()
        twin._records.update(self._records)
        return twin
