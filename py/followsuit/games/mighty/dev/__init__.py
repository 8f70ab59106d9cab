"""Baselines and training. None of it is sent to the browser."""
