---
category: valve
tests:
- sentences:
  - Run the hose for the rink at seventy percent
  setup:
    valve.rink_hose:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.rink_hose:
      state: open
      attributes:
        current_position: 70
- sentences:
  - Time to cut the outside water supply for the winter
  setup:
    valve.outdoor_water_supply:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.outdoor_water_supply:
      state: closed
  ignore_changes:
    valve.outdoor_water_supply:
    - current_position
