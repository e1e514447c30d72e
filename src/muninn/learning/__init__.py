"""The run ledger, constraints and skills."""
