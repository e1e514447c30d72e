---
category: vacuum
tests:
- sentences:
  - That dust storm left grit all over the floors, put the robot to work
  setup:
    vacuum.tumbleweed:
      state: docked
  expect_changes:
    vacuum.tumbleweed:
      state: cleaning
- sentences:
  - Send Tumbleweed back to its base
  setup:
    vacuum.tumbleweed:
      state: cleaning
  expect_changes:
    vacuum.tumbleweed:
      state: returning
