"""Fits the networks of the Expert players by self-play. docs/players.md has the method."""
