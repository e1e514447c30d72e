---
category: fan
tests:
- sentences:
  - Get the fan going in this room
  context_device: master_speaker
  setup:
    fan.master_ceiling_fan:
      state: 'off'
      attributes:
        percentage: 0
    fan.living_room_ceiling_fan:
      state: 'off'
      attributes:
        percentage: 0
  expect_changes:
    fan.master_ceiling_fan:
      state: 'on'
  ignore_changes:
    fan.master_ceiling_fan:
    - percentage
- sentences:
  - Slow the living room fan to a quarter speed
  setup:
    fan.living_room_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.master_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 100
  expect_changes:
    fan.living_room_ceiling_fan:
      state: 'on'
      attributes:
        percentage: 25
