"""Boards as they are sent to the page."""

from typing import Any


def slim(picture: Any) -> Any:
    """A hololive picture with each card as its number alone, since its face is sent once, apart."""
    if isinstance(picture, dict):
        if "level" in picture:
            return picture["card"]
        return {key: slim(each) for key, each in picture.items()}
    return [slim(each) for each in picture] if isinstance(picture, list) else picture
