"""The two HTTP clients."""
