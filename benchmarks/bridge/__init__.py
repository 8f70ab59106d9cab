"""Bridge against outside yardsticks."""
