---
category: lock
tests:
- sentences:
  - The furnace guy is waiting at the cellar hatchway, let him in
  setup:
    lock.bulkhead_door:
      state: locked
    lock.front_door:
      state: locked
    lock.back_door:
      state: locked
  expect_changes:
    lock.bulkhead_door:
      state: unlocked
- sentences:
  - Lock the back door
  setup:
    lock.back_door:
      state: unlocked
    lock.front_door:
      state: unlocked
  expect_changes:
    lock.back_door:
      state: locked
