"""Chat back ends, the embedded runtime, and the embedder."""
