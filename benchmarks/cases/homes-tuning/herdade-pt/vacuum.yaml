---
category: vacuum
tests:
- sentences:
  - Have Faísca give the floors a once-over
  setup:
    vacuum.faisca:
      state: docked
  expect_changes:
    vacuum.faisca:
      state: cleaning
- sentences:
  - The robot can go back to its charger now
  setup:
    vacuum.faisca:
      state: cleaning
  expect_changes:
    vacuum.faisca:
      state: returning
