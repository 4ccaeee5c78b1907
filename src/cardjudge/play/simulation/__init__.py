"""Many games between decks, on this machine's cores or on a cluster."""
