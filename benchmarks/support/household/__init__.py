"""The parts of the `household` benchmark: its cases, the world that they are played in, and their judge."""
