---
category: vacuum
tests:
- sentences:
  - The floor's covered in crumbs, get the robot vacuum on it
  setup:
    vacuum.conga:
      state: docked
  expect_changes:
    vacuum.conga:
      state: cleaning
- sentences:
  - Conga can go back to its charger
  setup:
    vacuum.conga:
      state: cleaning
  expect_changes:
    vacuum.conga:
      state: returning
