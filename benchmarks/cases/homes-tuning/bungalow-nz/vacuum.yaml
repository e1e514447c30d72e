---
category: vacuum
tests:
- sentences:
  - The kids have tracked half the beach inside, send the robot round
  setup:
    vacuum.dusty:
      state: docked
  expect_changes:
    vacuum.dusty:
      state: cleaning
- sentences:
  - Send Dusty back to the charger
  setup:
    vacuum.dusty:
      state: cleaning
  expect_changes:
    vacuum.dusty:
      state: returning
