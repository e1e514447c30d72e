---
category: lock
tests:
- sentences:
  - Lock everything bar the side gate, the window cleaner still needs to get through
  setup:
    lock.front_door:
      state: unlocked
    lock.back_door:
      state: unlocked
    lock.side_gate:
      state: unlocked
  expect_changes:
    lock.front_door:
      state: locked
    lock.back_door:
      state: locked
- sentences:
  - Unlock the back door, please
  setup:
    lock.back_door:
      state: locked
    lock.front_door:
      state: locked
  expect_changes:
    lock.back_door:
      state: unlocked
