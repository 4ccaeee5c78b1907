"""Bad input."""

from cardjudge.kernel.text import Lang, Text


class InputError(Exception):
    """Input that cannot be used: the cause, in both languages, and the place."""

    def __init__(self, text: Text, file: str | None = None, line: int | None = None) -> None:
        super().__init__(text, file, line)
        self.text = text
        self.file = file
        self.line = line

    def render(self, lang: Lang = "en") -> str:
        """The message, as `file:line: cause`."""
        cause = self.text.render(lang)
        if self.file is not None:
            return f"{self.file}: {cause}" if self.line is None else f"{self.file}:{self.line}: {cause}"
        if self.line is not None:
            return f"{self.line}行目: {cause}" if lang == "ja" else f"line {self.line}: {cause}"
        return cause

    def __str__(self) -> str:
        return self.render("en")
