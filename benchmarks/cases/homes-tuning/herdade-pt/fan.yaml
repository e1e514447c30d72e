---
category: fan
tests:
- sentences:
  - I'd like the fan going at three quarters
  context_device: office_speaker
  setup:
    fan.office_fan:
      state: 'on'
      attributes:
        percentage: 25
    fan.master_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 25
  expect_changes:
    fan.office_fan:
      state: 'on'
      attributes:
        percentage: 75
- sentences:
  - We don't need the fan spinning in the master bedroom any longer
  setup:
    fan.master_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 60
    fan.office_fan:
      state: 'on'
      attributes:
        percentage: 60
  expect_changes:
    fan.master_ceiling_fan:
      state: 'off'
  ignore_changes:
    fan.master_ceiling_fan:
    - percentage
