---
category: lock
tests:
- sentences:
  - Secure the cellar door
  setup:
    lock.cellar_door_lock:
      state: unlocked
    lock.front_door_lock:
      state: unlocked
  expect_changes:
    lock.cellar_door_lock:
      state: locked
