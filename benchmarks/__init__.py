"""Measures the built site in Chromium. docs/performance.md has the method."""
