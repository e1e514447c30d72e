"""Coding tasks over NATS: the messages, the link that carries them, and the worker that does them."""
