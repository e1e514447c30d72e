---
category: lock
tests:
- sentences:
  - Lock up, every lock in the house
  setup:
    lock.side_door:
      state: unlocked
    lock.patio_door:
      state: unlocked
  expect_changes:
    lock.side_door:
      state: locked
    lock.patio_door:
      state: locked
- sentences:
  - Sophie's at the side door, unlock it for her
  setup:
    lock.side_door:
      state: locked
  expect_changes:
    lock.side_door:
      state: unlocked
