---
category: lock
tests:
- sentences:
  - Make sure both doors are locked, front and back
  setup:
    lock.front_door:
      state: unlocked
    lock.back_door:
      state: unlocked
  expect_changes:
    lock.front_door:
      state: locked
    lock.back_door:
      state: locked
