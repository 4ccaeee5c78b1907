"""The comprehensive rules 1.9.0, as straight-line code that pauses at each decision.

Chapters: `printed` 2, `state` 3 and 4, `moves`, `damage` and `dice` 5, `setup` 6, `turn` 7, `main_step` 8,
`performance` 9 and 12.3, `check_timing` 10.6, `playing` and `picking` 10.7, `triggers` 10.8, `effects` 10.9,
`layers` 10.10, `replacements` 10.11, `rule_processing` 11. The rules call one another as the chapters do,
so they import each other as modules.
"""
