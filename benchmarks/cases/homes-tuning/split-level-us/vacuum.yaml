---
category: vacuum
tests:
- sentences:
  - There's popcorn all over the rec room carpet, send out the robot that lives down there
  setup:
    vacuum.lena:
      state: docked
    vacuum.ole:
      state: docked
  expect_changes:
    vacuum.lena:
      state: cleaning
- sentences:
  - Send Ole back to his charger
  setup:
    vacuum.ole:
      state: cleaning
    vacuum.lena:
      state: cleaning
  expect_changes:
    vacuum.ole:
      state: returning
