---
category: vacuum
tests:
- sentences:
  - There are bagel crumbs all over the den rug, set the robot down there loose
  setup:
    vacuum.pizza_rat:
      state: docked
    vacuum.parlor_roborock:
      state: docked
  expect_changes:
    vacuum.pizza_rat:
      state: cleaning
- sentences:
  - Send the parlor Roborock back to its base
  setup:
    vacuum.pizza_rat:
      state: cleaning
    vacuum.parlor_roborock:
      state: cleaning
  expect_changes:
    vacuum.parlor_roborock:
      state: returning
