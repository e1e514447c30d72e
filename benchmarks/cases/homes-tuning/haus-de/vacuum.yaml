---
category: vacuum
tests:
- sentences:
  - Time for the robot to vacuum
  setup:
    vacuum.saugroboter:
      state: docked
  expect_changes:
    vacuum.saugroboter:
      state: cleaning
- sentences:
  - Call the Saugroboter back to its station
  setup:
    vacuum.saugroboter:
      state: cleaning
  expect_changes:
    vacuum.saugroboter:
      state: returning
