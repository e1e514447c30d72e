---
category: fan
tests:
- sentences:
  - I've burnt the onions, extractor on full
  setup:
    fan.cooker_hood_fan:
      state: 'on'
      attributes:
        percentage: 10
  expect_changes:
    fan.cooker_hood_fan:
      state: 'on'
      attributes:
        percentage: 100
- sentences:
  - Fan at three quarters
  context_device: gym_light
  setup:
    fan.gym_fan:
      state: 'on'
      attributes:
        percentage: 10
  expect_changes:
    fan.gym_fan:
      state: 'on'
      attributes:
        percentage: 75
- sentences:
  - That's enough of the fan in the bedroom
  setup:
    fan.bedroom_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.gym_fan:
      state: 'on'
      attributes:
        percentage: 100
  expect_changes:
    fan.bedroom_fan:
      state: 'off'
  ignore_changes:
    fan.bedroom_fan:
    - percentage
