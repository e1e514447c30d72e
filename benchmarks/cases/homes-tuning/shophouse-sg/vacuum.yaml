---
category: vacuum
tests:
- sentences:
  - Start the attic robot
  setup:
    vacuum.attic_robot:
      state: docked
    vacuum.downstairs_robot:
      state: docked
  expect_changes:
    vacuum.attic_robot:
      state: cleaning
- sentences:
  - The guests are here, get the downstairs vacuum back on its charger
  setup:
    vacuum.downstairs_robot:
      state: cleaning
    vacuum.attic_robot:
      state: cleaning
  expect_changes:
    vacuum.downstairs_robot:
      state: returning
