"""Muninn, a household assistant that runs at home on a local model."""
