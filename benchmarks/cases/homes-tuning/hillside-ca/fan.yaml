---
category: fan
tests:
- sentences:
  - I've burnt the onions, get the kitchen extractor going
  setup:
    fan.range_hood_fan:
      state: 'off'
      attributes:
        percentage: 0
    fan.ensuite_exhaust_fan:
      state: 'off'
      attributes:
        percentage: 0
  expect_changes:
    fan.range_hood_fan:
      state: 'on'
  ignore_changes:
    fan.range_hood_fan:
    - percentage
- sentences:
  - Fan at three quarters
  context_device: bedroom_sonos
  setup:
    fan.pedestal_fan:
      state: 'on'
      attributes:
        percentage: 25
    fan.ensuite_exhaust_fan:
      state: 'on'
      attributes:
        percentage: 25
  expect_changes:
    fan.pedestal_fan:
      state: 'on'
      attributes:
        percentage: 75
- sentences:
  - Stop all the fans on the top floor
  setup:
    fan.pedestal_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.ensuite_exhaust_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.range_hood_fan:
      state: 'on'
      attributes:
        percentage: 100
  expect_changes:
    fan.pedestal_fan:
      state: 'off'
    fan.ensuite_exhaust_fan:
      state: 'off'
  ignore_changes:
    fan.pedestal_fan:
    - percentage
    fan.ensuite_exhaust_fan:
    - percentage
