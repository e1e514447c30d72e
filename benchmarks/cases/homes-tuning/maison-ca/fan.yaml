---
category: fan
tests:
- sentences:
  - Get some air moving in the primary bedroom
  setup:
    fan.primary_ceiling_fan:
      state: 'off'
  expect_changes:
    fan.primary_ceiling_fan:
      state: 'on'
  ignore_changes:
    fan.primary_ceiling_fan:
    - percentage
- sentences:
  - Have this fan run at 60 percent
  context_device: family_room_tv
  setup:
    fan.family_room_fan:
      state: 'on'
      attributes:
        percentage: 10
  expect_changes:
    fan.family_room_fan:
      state: 'on'
      attributes:
        percentage: 60
- sentences:
  - Shut down all three fans
  setup:
    fan.family_room_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.primary_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.exhaust_fan:
      state: 'on'
      attributes:
        percentage: 100
  expect_changes:
    fan.family_room_fan:
      state: 'off'
    fan.primary_ceiling_fan:
      state: 'off'
    fan.exhaust_fan:
      state: 'off'
  ignore_changes:
    fan.family_room_fan:
    - percentage
    fan.primary_ceiling_fan:
    - percentage
    fan.exhaust_fan:
    - percentage
