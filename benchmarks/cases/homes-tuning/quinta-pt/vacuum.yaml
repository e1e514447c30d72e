---
category: vacuum
tests:
- sentences:
  - Time Faísca got to work on these floors
  setup:
    vacuum.faisca:
      state: docked
  expect_changes:
    vacuum.faisca:
      state: cleaning
- sentences:
  - The robot vacuum can go back to its charger now
  setup:
    vacuum.faisca:
      state: cleaning
    switch.car_charger:
      state: 'off'
  expect_changes:
    vacuum.faisca:
      state: returning
