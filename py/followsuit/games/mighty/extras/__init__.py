"""What Mighty adds to the table."""
