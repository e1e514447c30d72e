---
category: lock
tests:
- sentences:
  - Throw the deadbolt on every door except the casita, Ray's still going in and out
  setup:
    lock.front_door:
      state: unlocked
    lock.workshop_door:
      state: unlocked
    lock.casita_door:
      state: unlocked
  expect_changes:
    lock.front_door:
      state: locked
    lock.workshop_door:
      state: locked
- sentences:
  - Please unlock the workshop door
  setup:
    lock.workshop_door:
      state: locked
  expect_changes:
    lock.workshop_door:
      state: unlocked
