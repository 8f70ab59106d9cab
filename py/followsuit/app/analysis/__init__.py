"""Ask about any hand: a position that the person enters, and what the coach makes of it."""
