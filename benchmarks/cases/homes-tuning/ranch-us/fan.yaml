---
category: fan
tests:
- sentences:
  - The fan keeps blowing our cards off the table in the Arizona room, make it quit
  setup:
    fan.arizona_room_fan:
      state: 'on'
      attributes:
        percentage: 100
    fan.great_room_fan:
      state: 'on'
      attributes:
        percentage: 50
  expect_changes:
    fan.arizona_room_fan:
      state: 'off'
  ignore_changes:
    fan.arizona_room_fan:
    - percentage
- sentences:
  - The only fan we still need is the one in the master bedroom, cut the others
  setup:
    fan.arizona_room_fan:
      state: 'on'
      attributes:
        percentage: 50
    fan.great_room_fan:
      state: 'on'
      attributes:
        percentage: 50
    fan.master_fan:
      state: 'on'
      attributes:
        percentage: 50
  expect_changes:
    fan.arizona_room_fan:
      state: 'off'
    fan.great_room_fan:
      state: 'off'
  ignore_changes:
    fan.arizona_room_fan:
    - percentage
    fan.great_room_fan:
    - percentage
- sentences:
  - Change the great room fan speed to 75 percent
  setup:
    fan.great_room_fan:
      state: 'on'
      attributes:
        percentage: 25
  expect_changes:
    fan.great_room_fan:
      state: 'on'
      attributes:
        percentage: 75
