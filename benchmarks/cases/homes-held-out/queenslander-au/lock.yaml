---
category: lock
tests:
- sentences:
  - I've got my arms full of washing, let me in the downstairs door
  setup:
    lock.laundry_door:
      state: locked
    lock.front_door:
      state: locked
  expect_changes:
    lock.laundry_door:
      state: unlocked
- sentences:
  - Lock the front door, thanks
  setup:
    lock.front_door:
      state: unlocked
    lock.laundry_door:
      state: unlocked
  expect_changes:
    lock.front_door:
      state: locked
