"""Ask about any hand: a round as one seat remembers it."""
