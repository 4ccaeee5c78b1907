"""Every card: a module per set, each with its `CARDS`. `library` finds them."""
