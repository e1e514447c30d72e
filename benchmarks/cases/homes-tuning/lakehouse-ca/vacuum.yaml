---
category: vacuum
tests:
- sentences:
  - There are crumbs everywhere, send out the robot vac
  setup:
    vacuum.gaston:
      state: docked
  expect_changes:
    vacuum.gaston:
      state: cleaning
- sentences:
  - Gaston's done enough for today, send him home
  setup:
    vacuum.gaston:
      state: cleaning
  expect_changes:
    vacuum.gaston:
      state: returning
