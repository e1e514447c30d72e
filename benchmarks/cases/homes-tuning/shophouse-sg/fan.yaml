---
category: fan
tests:
- sentences:
  - Set the hall ceiling fan to 40%
  setup:
    fan.hall_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 80
    fan.master_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 80
  expect_changes:
    fan.hall_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 40
- sentences:
  - My papers are blowing everywhere, stop the fan in here
  context_device: study_speaker
  setup:
    fan.standing_fan:
      state: 'on'
      attributes:
        percentage: 80
    fan.hall_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 60
    fan.master_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 60
  expect_changes:
    fan.standing_fan:
      state: 'off'
  ignore_changes:
    fan.standing_fan:
    - percentage
- sentences:
  - Can the master bedroom fan go twice as fast, please?
  setup:
    fan.master_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 30
    fan.hall_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 30
  expect_changes:
    fan.master_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 60
