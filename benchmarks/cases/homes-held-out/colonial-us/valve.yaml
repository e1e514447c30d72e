---
category: valve
tests:
- sentences:
  - A pipe just burst, cut the water to the whole house!
  setup:
    valve.water_main:
      state: open
      attributes:
        current_position: 100
    valve.hydrangea_soaker_hose:
      state: closed
      attributes:
        current_position: 0
  expect_changes:
    valve.water_main:
      state: closed
  ignore_changes:
    valve.water_main:
    - current_position
- sentences:
  - The hydrangeas are wilting in this heat, give them a drink
  setup:
    valve.hydrangea_soaker_hose:
      state: closed
      attributes:
        current_position: 0
    valve.water_main:
      state: open
      attributes:
        current_position: 100
  expect_changes:
    valve.hydrangea_soaker_hose:
      state: open
  ignore_changes:
    valve.hydrangea_soaker_hose:
    - current_position
