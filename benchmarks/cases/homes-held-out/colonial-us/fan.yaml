---
category: fan
tests:
- sentences:
  - I burned the bacon, get the vent over the stove going full blast
  setup:
    fan.range_hood_fan:
      state: 'off'
      attributes:
        percentage: 0
  expect_changes:
    fan.range_hood_fan:
      state: 'on'
      attributes:
        percentage: 100
- sentences:
  - Abigail can't sleep without hers, but any other fan that's running can stop
  setup:
    fan.abigails_box_fan:
      state: 'on'
      attributes:
        percentage: 50
    fan.master_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 50
    fan.range_hood_fan:
      state: 'on'
      attributes:
        percentage: 100
  expect_changes:
    fan.master_ceiling_fan:
      state: 'off'
    fan.range_hood_fan:
      state: 'off'
  ignore_changes:
    fan.master_ceiling_fan:
    - percentage
    fan.range_hood_fan:
    - percentage
- sentences:
  - Set the master ceiling fan to 30 percent
  setup:
    fan.master_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 80
  expect_changes:
    fan.master_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 30
