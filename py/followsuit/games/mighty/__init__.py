"""Mighty."""
