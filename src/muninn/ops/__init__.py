"""Keeping a running Muninn healthy."""
