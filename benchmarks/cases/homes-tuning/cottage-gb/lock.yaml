---
category: lock
tests:
- sentences:
  - I'm outside the kitchen door with an armful of logs, let me in
  setup:
    lock.stable_door:
      state: locked
    lock.front_door:
      state: locked
  expect_changes:
    lock.stable_door:
      state: unlocked
- sentences:
  - Lock the stable door, please
  setup:
    lock.stable_door:
      state: unlocked
    lock.front_door:
      state: unlocked
  expect_changes:
    lock.stable_door:
      state: locked
