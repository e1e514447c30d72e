---
category: vacuum
tests:
- sentences:
  - Send Stoffel back to the dock
  setup:
    vacuum.stoffel:
      state: cleaning
  expect_changes:
    vacuum.stoffel:
      state: returning
- sentences:
  - The dogs have shed all over the place, could you get the hoover going?
  setup:
    vacuum.stoffel:
      state: docked
  expect_changes:
    vacuum.stoffel:
      state: cleaning
