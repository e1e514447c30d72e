---
category: fan
tests:
- sentences:
  - I burned the latkes, run the vent over the stove at full blast
  setup:
    fan.range_hood_fan:
      state: 'off'
  expect_changes:
    fan.range_hood_fan:
      state: 'on'
      attributes:
        percentage: 100
- sentences:
  - The fan keeps blowing my papers all over the library, make it stop
  setup:
    fan.library_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 80
    fan.window_fan:
      state: 'on'
      attributes:
        percentage: 50
  expect_changes:
    fan.library_ceiling_fan:
      state: 'off'
  ignore_changes:
    fan.library_ceiling_fan:
    - percentage
- sentences:
  - Put the window fan at 30 percent
  setup:
    fan.window_fan:
      state: 'on'
      attributes:
        percentage: 90
  expect_changes:
    fan.window_fan:
      state: 'on'
      attributes:
        percentage: 30
