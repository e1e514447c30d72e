"""Benchmarks: `python -m benchmarks NAME [--data PATH] [--json]`. Each is one module with an async `run`."""
