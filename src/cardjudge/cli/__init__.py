"""The `cardjudge` command: a thin front over `judge` and `play`."""

from cardjudge.cli.app import main

__all__ = ["main"]
