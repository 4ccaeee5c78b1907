"""A module for each set, with its `CARDS`. `built_in` finds them."""
