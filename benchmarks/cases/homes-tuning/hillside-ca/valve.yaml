---
category: valve
tests:
- sentences:
  - A pipe has burst, cut off the main water
  setup:
    valve.main_water_valve:
      state: open
      attributes:
        current_position: 100
    valve.vegetable_bed_valve:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.main_water_valve:
      state: closed
  ignore_changes:
    valve.main_water_valve:
    - current_position
- sentences:
  - The veggie bed is bone dry, open up its tap
  setup:
    valve.vegetable_bed_valve:
      state: closed
      attributes:
        current_position: 0
    valve.main_water_valve:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.vegetable_bed_valve:
      state: open
  ignore_changes:
    valve.vegetable_bed_valve:
    - current_position
