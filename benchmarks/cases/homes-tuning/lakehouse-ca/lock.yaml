---
category: lock
tests:
- sentences:
  - Marc is waiting at the boathouse with no key, unlock it for him
  setup:
    lock.boathouse_door:
      state: locked
    lock.side_door:
      state: locked
  expect_changes:
    lock.boathouse_door:
      state: unlocked
