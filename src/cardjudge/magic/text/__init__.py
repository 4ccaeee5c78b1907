"""Every word of the vocabulary in English and Japanese. This is the card text that users see."""

from cardjudge.magic.text.abilities import (
    describe,
    describe_abilities,
    describe_changes,
    describe_condition,
    describe_effect,
    describe_ref,
    describe_script,
    keyword_name,
)
from cardjudge.magic.text.terms import counters_text, term, type_line

__all__ = [
    "counters_text",
    "describe",
    "describe_abilities",
    "describe_changes",
    "describe_condition",
    "describe_effect",
    "describe_ref",
    "describe_script",
    "keyword_name",
    "term",
    "type_line",
]
