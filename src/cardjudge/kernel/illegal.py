"""An action that the rules do not allow."""

from cardjudge.kernel.text import Text


class Illegal(Exception):
    """Why an action cannot be taken. To the judge this is a ruling, not an error."""

    def __init__(self, rule: str, text: Text, note: Text | None = None) -> None:
        super().__init__(rule, text, note)
        self.rule = rule
        self.text = text
        self.note = note

    def __str__(self) -> str:
        return f"{self.text} ({self.rule})"
