---
category: lock
tests:
- sentences:
  - Make sure no one can get in by the street door
  setup:
    lock.street_door:
      state: unlocked
    lock.courtyard_gate:
      state: locked
  expect_changes:
    lock.street_door:
      state: locked
