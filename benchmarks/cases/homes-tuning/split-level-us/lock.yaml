---
category: lock
tests:
- sentences:
  - Erik still has to get in through the service door, so lock all the doors but that one
  setup:
    lock.front_door:
      state: unlocked
    lock.walkout_door:
      state: unlocked
    lock.service_door:
      state: unlocked
  expect_changes:
    lock.front_door:
      state: locked
    lock.walkout_door:
      state: locked
- sentences:
  - Unlock the walkout door
  setup:
    lock.walkout_door:
      state: locked
  expect_changes:
    lock.walkout_door:
      state: unlocked
