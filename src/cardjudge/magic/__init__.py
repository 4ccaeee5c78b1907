"""Magic: The Gathering: the layer system, and as much of the game as its questions need."""
