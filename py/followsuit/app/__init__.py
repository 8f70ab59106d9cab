"""A table and all around it, with no browser: play, coach, saves and the screen model."""
