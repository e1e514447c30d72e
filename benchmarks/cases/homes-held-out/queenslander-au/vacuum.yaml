---
category: vacuum
tests:
- sentences:
  - The kids have tracked sand all through the rumpus, get the robot down there onto it
  setup:
    vacuum.bluey:
      state: docked
    vacuum.dusty:
      state: docked
  expect_changes:
    vacuum.bluey:
      state: cleaning
- sentences:
  - Send Dusty back to the dock
  setup:
    vacuum.dusty:
      state: cleaning
    vacuum.bluey:
      state: cleaning
  expect_changes:
    vacuum.dusty:
      state: returning
