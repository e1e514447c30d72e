---
category: lock
tests:
- sentences:
  - We're heading out, lock both doors
  setup:
    lock.mudroom_door:
      state: unlocked
    lock.front_door:
      state: unlocked
  expect_changes:
    lock.mudroom_door:
      state: locked
    lock.front_door:
      state: locked
- sentences:
  - The dog walker's waiting at the mudroom door, unlock it for her
  setup:
    lock.mudroom_door:
      state: locked
    lock.front_door:
      state: locked
  expect_changes:
    lock.mudroom_door:
      state: unlocked
