"""The situations that come with the package."""

from pathlib import Path

from cardjudge.intake.names import fold

_PACKAGE = Path(__file__).resolve().parent.parent


def examples() -> dict[str, Path]:
    """Each example's file, by a name such as `hololive/stone-axe`."""
    # A wheel carries the checkout's examples/ inside the package.
    folder = (
        _PACKAGE / "examples" if (_PACKAGE / "examples").is_dir() else _PACKAGE.parent.parent / "examples"
    )
    return {f"{path.parent.name}/{path.stem}": path for path in sorted(folder.glob("*/*.yaml"))}


def official_rulings() -> dict[str, Path]:
    """The Q&A that the games restate as situations, in their `situations/rulings`, by a name like `Q205`."""
    files = {f"Q{path.stem[1:].lstrip('0')}": path for path in _PACKAGE.glob("*/situations/rulings/q*.yaml")}
    return dict(sorted(files.items(), key=lambda each: each[1].stem.zfill(8)))


def bundled(name: str) -> Path | None:
    """The example or official ruling of this name, however it is typed."""
    files = examples() if "/" in name else official_rulings()
    return next((path for each, path in files.items() if fold(name) in (fold(each), path.stem)), None)
