"""Why one Spades move is better than another."""
