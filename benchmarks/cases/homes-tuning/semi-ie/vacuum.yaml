---
category: vacuum
tests:
- sentences:
  - There's crumbs all over the kitchen floor, send the hoover round
  setup:
    vacuum.dustin:
      state: docked
  expect_changes:
    vacuum.dustin:
      state: cleaning
- sentences:
  - Send Dustin back to his base
  setup:
    vacuum.dustin:
      state: cleaning
  expect_changes:
    vacuum.dustin:
      state: returning
