---
category: vacuum
tests:
- sentences:
  - Have the second floor vacuumed
  setup:
    vacuum.upstairs_roomba:
      state: docked
  expect_changes:
    vacuum.upstairs_roomba:
      state: cleaning
- sentences:
  - Gaston's getting underfoot, park him on his dock
  setup:
    vacuum.gaston:
      state: cleaning
    vacuum.upstairs_roomba:
      state: cleaning
  expect_changes:
    vacuum.gaston:
      state: returning
