"""What the game adds to the analyser."""
