"""The three levels."""
