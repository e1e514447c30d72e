---
category: lock
tests:
- sentences:
  - Lock the back lane door
  setup:
    lock.back_lane_door:
      state: unlocked
    lock.street_door:
      state: unlocked
  expect_changes:
    lock.back_lane_door:
      state: locked
- sentences:
  - Auntie's outside with her hands full, please unlock the door to the street
  setup:
    lock.street_door:
      state: locked
    lock.back_lane_door:
      state: locked
  expect_changes:
    lock.street_door:
      state: unlocked
