"""The parts of the `peers` benchmark: its tasks, the contenders, and the proxy that meters them."""
