---
category: fan
tests:
- sentences:
  - Crank the exhaust over the stove to maximum
  setup:
    fan.range_hood_fan:
      state: 'on'
      attributes:
        percentage: 30
  expect_changes:
    fan.range_hood_fan:
      state: 'on'
      attributes:
        percentage: 100
- sentences:
  - Slow the fan here to twenty percent
  context_device: great_room_speaker
  setup:
    fan.great_room_fan:
      state: 'on'
      attributes:
        percentage: 80
    fan.range_hood_fan:
      state: 'on'
      attributes:
        percentage: 80
  expect_changes:
    fan.great_room_fan:
      state: 'on'
      attributes:
        percentage: 20
