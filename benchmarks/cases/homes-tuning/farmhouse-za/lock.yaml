---
category: lock
tests:
- sentences:
  - Unlock the cottage door
  setup:
    lock.cottage_door:
      state: locked
    lock.front_door:
      state: locked
  expect_changes:
    lock.cottage_door:
      state: unlocked
- sentences:
  - The baboons are back, make sure the scullery door is locked
  setup:
    lock.scullery_door:
      state: unlocked
    lock.front_door:
      state: locked
  expect_changes:
    lock.scullery_door:
      state: locked
