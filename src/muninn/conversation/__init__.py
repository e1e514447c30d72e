"""One turn, from message to reply. Start reading at `turn.py`."""
