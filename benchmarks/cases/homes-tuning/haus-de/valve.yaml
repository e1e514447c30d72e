---
category: valve
tests:
- sentences:
  - Give the vegetables some water
  setup:
    valve.vegetable_bed_valve:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.vegetable_bed_valve:
      state: open
  ignore_changes:
    valve.vegetable_bed_valve:
    - current_position
- sentences:
  - Close both valves in the back garden
  setup:
    valve.vegetable_bed_valve:
      state: open
      attributes:
        current_position: 100
    valve.hedge_valve:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.vegetable_bed_valve:
      state: closed
    valve.hedge_valve:
      state: closed
  ignore_changes:
    valve.vegetable_bed_valve:
    - current_position
    valve.hedge_valve:
    - current_position
