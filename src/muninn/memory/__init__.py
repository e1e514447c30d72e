"""What Muninn remembers, and who may hear it."""
