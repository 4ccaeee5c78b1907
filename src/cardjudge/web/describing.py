"""Descriptions in two languages. OpenAPI has room for one, so the Japanese goes in an extension."""

from typing import Any, Final

JAPANESE: Final = "x-description-ja"


def described(en: str, ja: str) -> dict[str, Any]:
    """The arguments for a `Field` or a `Query`."""
    return {"description": en, "json_schema_extra": {JAPANESE: ja}}
