"""Magic situations, set up and played on the rules engine."""
