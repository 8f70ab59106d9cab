"""The bidding system: `book` is the data, and the rest reads it."""
