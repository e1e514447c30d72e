---
category: lock
tests:
- sentences:
  - Unlock the side gate for the gardener
  setup:
    lock.side_gate:
      state: locked
  expect_changes:
    lock.side_gate:
      state: unlocked
- sentences:
  - Bolt the front door
  setup:
    lock.front_door_deadbolt:
      state: unlocked
    lock.side_gate:
      state: unlocked
  expect_changes:
    lock.front_door_deadbolt:
      state: locked
