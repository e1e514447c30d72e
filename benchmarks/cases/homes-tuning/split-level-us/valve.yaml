---
category: valve
tests:
- sentences:
  - A pipe just burst behind the washer, cut the water to the whole house
  setup:
    valve.main_water_shutoff:
      state: open
      attributes:
        current_position: 100
    valve.rink_hose:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.main_water_shutoff:
      state: closed
  ignore_changes:
    valve.main_water_shutoff:
    - current_position
- sentences:
  - Open the rink hose to 75 percent
  setup:
    valve.rink_hose:
      state: closed
      attributes:
        current_position: 0
    valve.main_water_shutoff:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.rink_hose:
      state: open
      attributes:
        current_position: 75
