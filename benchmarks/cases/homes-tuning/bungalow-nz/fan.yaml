---
category: fan
tests:
- sentences:
  - I've burnt the snags, put the fan over the stove on full bore
  setup:
    fan.rangehood_fan:
      state: 'off'
      attributes:
        percentage: 0
  expect_changes:
    fan.rangehood_fan:
      state: 'on'
      attributes:
        percentage: 100
- sentences:
  - The bathroom's still steamy so that fan can stay on, but turn all the other fans off
  setup:
    fan.extractor_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.rangehood_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.lounge_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.pedestal_fan:
      state: 'on'
      attributes:
        percentage: 100
  expect_changes:
    fan.rangehood_fan:
      state: 'off'
    fan.lounge_ceiling_fan:
      state: 'off'
    fan.pedestal_fan:
      state: 'off'
  ignore_changes:
    fan.rangehood_fan:
    - percentage
    fan.lounge_ceiling_fan:
    - percentage
    fan.pedestal_fan:
    - percentage
- sentences:
  - Change the pedestal fan speed to 40 percent
  setup:
    fan.pedestal_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.lounge_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 100
  expect_changes:
    fan.pedestal_fan:
      state: 'on'
      attributes:
        percentage: 40
