---
category: vacuum
tests:
- sentences:
  - Send Dusty out to do the floors
  setup:
    vacuum.dusty:
      state: docked
  expect_changes:
    vacuum.dusty:
      state: cleaning
- sentences:
  - Tell the hoover to go home
  setup:
    vacuum.dusty:
      state: cleaning
  expect_changes:
    vacuum.dusty:
      state: returning
