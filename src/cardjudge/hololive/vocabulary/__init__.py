"""The words in which cards are defined. A card is a frozen tree of them, and holds no function.

Users' card files name these classes and their fields, so none of them may be renamed.
"""
