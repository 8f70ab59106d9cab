"""Expedition."""
