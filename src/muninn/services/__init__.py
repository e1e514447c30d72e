"""Clients of outside servers. They know nothing of people or models."""
