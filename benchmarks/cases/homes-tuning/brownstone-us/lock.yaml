---
category: lock
tests:
- sentences:
  - Lock everything except the gate, the plumber's still going in and out that way
  setup:
    lock.front_door:
      state: unlocked
    lock.garden_door:
      state: unlocked
    lock.iron_gate:
      state: unlocked
  expect_changes:
    lock.front_door:
      state: locked
    lock.garden_door:
      state: locked
- sentences:
  - Unlock the garden door, please
  setup:
    lock.garden_door:
      state: locked
    lock.front_door:
      state: locked
    lock.iron_gate:
      state: locked
  expect_changes:
    lock.garden_door:
      state: unlocked
