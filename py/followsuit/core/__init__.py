"""Cards, shuffling, tricks, the game interface and the record format."""
