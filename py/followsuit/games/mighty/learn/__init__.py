"""The course, the glossary, the puzzles and the guides."""
