"""A round as one seat tells it, followed by the game's own rules. It knows no game and no page."""
