"""The coach under the family rules."""
