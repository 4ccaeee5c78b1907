"""A game put into words, in English and Japanese.

`narrator` turns what the rules tell into steps, `prompts` words each decision, `actions` each action, and
`illegal_actions` and `reasons` each bar that the rules name. `picture` draws the play mat. All
of them take their nouns from one `names.Names`, which knows who is watching.
"""
