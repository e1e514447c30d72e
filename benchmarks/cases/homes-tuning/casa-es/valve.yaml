---
category: valve
tests:
- sentences:
  - There's a leak, shut off the mains water!
  setup:
    valve.main_water_valve:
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
  - Open riego huerto
  setup:
    valve.riego_huerto:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.riego_huerto:
      state: open
  ignore_changes:
    valve.riego_huerto:
    - current_position
