---
category: lock
tests:
- sentences:
  - Make sure nobody can get in by the side gate, it's still unlocked
  setup:
    lock.side_gate_lock:
      state: unlocked
  expect_changes:
    lock.side_gate_lock:
      state: locked
