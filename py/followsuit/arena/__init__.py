"""Measures computer players against each other. docs/players.md has the method."""
