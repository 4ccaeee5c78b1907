"""A game put into words, in English and Japanese.

`narrator` turns what the rules tell into steps, `prompts` words each decision, `actions` each action, and
`bars` and `obstacles` each reason why an action or an ability is barred. `picture` draws the play mat. All
of them take their nouns from one `names.Names`, which knows who is watching.
"""
