"""The people of the house, their rooms and devices, and how Muninn knows who is who."""
