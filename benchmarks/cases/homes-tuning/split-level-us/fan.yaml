---
category: fan
tests:
- sentences:
  - The walleye's smoking up the kitchen, I need the vent over the stove at full blast
  setup:
    fan.range_hood_fan:
      state: 'on'
      attributes:
        percentage: 25
  expect_changes:
    fan.range_hood_fan:
      state: 'on'
      attributes:
        percentage: 100
- sentences:
  - The steam from my shower has cleared, so that fan can quit now
  setup:
    fan.bath_vent_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.box_fan:
      state: 'on'
      attributes:
        percentage: 50
  expect_changes:
    fan.bath_vent_fan:
      state: 'off'
  ignore_changes:
    fan.bath_vent_fan:
    - percentage
- sentences:
  - Put the box fan on 40 percent
  setup:
    fan.box_fan:
      state: 'on'
      attributes:
        percentage: 80
  expect_changes:
    fan.box_fan:
      state: 'on'
      attributes:
        percentage: 40
