---
category: vacuum
tests:
- sentences:
  - The kids got popcorn all over the rec room carpet, that's a job for the robot down there
  setup:
    vacuum.basement_shark:
      state: docked
    vacuum.paul_revere:
      state: docked
  expect_changes:
    vacuum.basement_shark:
      state: cleaning
- sentences:
  - Send Paul Revere back to the dock
  setup:
    vacuum.paul_revere:
      state: cleaning
    vacuum.basement_shark:
      state: cleaning
  expect_changes:
    vacuum.paul_revere:
      state: returning
