"""What the saved games of any game share: their files, and strict reading of their JSON."""
