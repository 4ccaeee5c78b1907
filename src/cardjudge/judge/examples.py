"""The situations that come with the package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent


def examples() -> dict[str, Path]:
    """Each example's file, by a name such as `hololive/stone-axe`."""
    # A wheel carries the checkout's examples/ inside the package.
    folder = (
        _PACKAGE / "examples" if (_PACKAGE / "examples").is_dir() else _PACKAGE.parent.parent / "examples"
    )
    return {f"{path.parent.name}/{path.stem}": path for path in sorted(folder.glob("*/*.yaml"))}
