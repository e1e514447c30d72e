---
category: vacuum
tests:
- sentences:
  - There are crumbs all over the rec room, send out the vacuum that lives down there
  setup:
    vacuum.basement_vacuum:
      state: docked
    vacuum.main_floor_vacuum:
      state: docked
  expect_changes:
    vacuum.basement_vacuum:
      state: cleaning
- sentences:
  - That's enough from the main floor vacuum, have it dock
  setup:
    vacuum.basement_vacuum:
      state: cleaning
    vacuum.main_floor_vacuum:
      state: cleaning
  expect_changes:
    vacuum.main_floor_vacuum:
      state: returning
