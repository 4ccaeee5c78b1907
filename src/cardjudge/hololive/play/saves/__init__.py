"""Saved games. `record` is what one holds, `writing` and `reading` are its JSON, `replaying` checks it."""
