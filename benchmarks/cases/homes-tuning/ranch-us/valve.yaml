---
category: valve
tests:
- sentences:
  - The horses' water is spilling over the top, shut it off
  setup:
    valve.horse_trough_valve:
      state: open
      attributes:
        current_position: 100
    valve.citrus_drip_line:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.horse_trough_valve:
      state: closed
  ignore_changes:
    valve.horse_trough_valve:
    - current_position
- sentences:
  - The orange and lemon trees look parched, start watering them
  setup:
    valve.citrus_drip_line:
      state: closed
      attributes:
        current_position: 0
    valve.horse_trough_valve:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.citrus_drip_line:
      state: open
  ignore_changes:
    valve.citrus_drip_line:
    - current_position
