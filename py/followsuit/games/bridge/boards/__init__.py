"""Boards that people bring, whatever the format. `open_file.py` chooses the reader."""
