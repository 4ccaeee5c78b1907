"""How each instruction is followed. Importing this registers them all with `perform`."""

from cardjudge.magic.rules.instructions import cards, control_flow, lasting, simple

__all__ = ["cards", "control_flow", "lasting", "simple"]
