---
category: lock
tests:
- sentences:
  - I'm still in and out to the clothesline, so lock all the doors bar the back one
  setup:
    lock.front_door:
      state: unlocked
    lock.sleepout_ranchslider:
      state: unlocked
    lock.back_door:
      state: unlocked
  expect_changes:
    lock.front_door:
      state: locked
    lock.sleepout_ranchslider:
      state: locked
- sentences:
  - Unlock the sleepout ranchslider please
  setup:
    lock.sleepout_ranchslider:
      state: locked
    lock.front_door:
      state: locked
    lock.back_door:
      state: locked
  expect_changes:
    lock.sleepout_ranchslider:
      state: unlocked
